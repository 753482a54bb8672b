import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { SEARCH_TABS } from '#shared/search/tabs.ts';
import { projectRoot } from '../support/real-data.ts';
import { freshPortal } from '../support/test-portal.ts';

/** The code in the first column of each table of the language reference. */
function documentedFilters() {
  const page = readFileSync(path.join(projectRoot, 'docs/filter-language.md'), 'utf8');
  const reference = page.slice(page.indexOf('## Terms'), page.indexOf('## Errors'));
  const cells = reference.match(/^\| `.*? \|/gm) ?? [];
  const examples = cells.flatMap((cell) => cell.match(/`[^`]+`/g) ?? []);
  return examples.map((example) => example.slice(1, -1).replaceAll('\\|', '|'));
}

test('every filter in the manual is accepted by some collection', async () => {
  const portal = await freshPortal();
  const filters = documentedFilters();
  expect(filters.length).toBeGreaterThan(0);
  for (const filter of filters) {
    const replies = Object.values(SEARCH_TABS).map(async (tab) =>
      portal.fetch(`${tab.path}?length=0&filter=${encodeURIComponent(filter)}`),
    );
    const statuses = (await Promise.all(replies)).map(({ status }) => status);
    expect(statuses, filter).toContain(200);
  }
});
