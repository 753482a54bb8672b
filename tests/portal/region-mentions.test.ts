import { expect, test } from 'vitest';
import { rawEvent } from '../support/invented-reports.ts';
import { freshPortal } from '../support/test-portal.ts';

test.each([
  ['A group targets South American telecommunication providers', 'South America'],
  ['Latin American banks were hit', 'Latin America and the Caribbean'],
  ['Attacks on Middle Eastern airlines', 'Middle East'],
  ['A wiper hits Eastern European firms', 'Eastern Europe'],
  ['A gang targets South African mines', 'South Africa'],
])('an adjective names its place: %s', async (title, name) => {
  const portal = await freshPortal();
  await portal.import(rawEvent(1, title));
  expect(await portal.only('issue/raw_intel')).toMatchObject({ relevant_locations: [{ name }] });
});
