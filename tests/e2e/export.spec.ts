import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from './support/fixtures.ts';

test('exports an alert through the menu', async ({ launch, scratch, photograph }) => {
  const desktop = await launch();
  await desktop.openSample();
  const { page } = desktop;
  const ticket = page.getByRole('article', { name: 'Ticket' });
  const file = path.join(scratch, 'alert.json');
  await desktop.saveTo(file);

  await ticket.getByRole('button', { name: 'Export' }).click();
  await expect(page.getByRole('menuitem')).toHaveCount(4);
  for (const theme of ['light', 'dark'] as const) {
    await desktop.setTheme(theme);
    await photograph(page, `export-menu-${theme}`);
  }
  await page.getByRole('menuitem', { name: 'STIX 2.1 bundle' }).click();
  await expect(page.getByText(/^Exported 1 record, marked TLP:/)).toBeVisible();
  await expect(ticket.getByRole('button', { name: 'Export' })).toBeFocused();

  const { objects } = JSON.parse(readFileSync(file, 'utf8'));
  const report = objects.find(({ type }: { type: string }) => type === 'report');
  await expect(ticket).toContainText(report.name);
});
