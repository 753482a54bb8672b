import { expect, test } from 'vitest';
import {
  changeOf,
  draftOf,
  suggestedPeriod,
} from '#renderer/features/organisation/profile-draft.ts';
import { profileSchema } from '#shared/api/profile.ts';

test.each([
  ['the shortest period with a few alerts', [0, 2, 8, 40, 300], 90],
  ['everything, when there is little', [0, 0, 0, 3, 26], null],
  ['a small queue rather than a flood', [0, 0, 2, 2, 377], 90],
  ['the smallest flood, when there is nothing else', [0, 0, 0, 150, 400], 365],
  ['thirty days, when nothing matches', [0, 0, 0, 0, 0], 30],
])('the suggested look-back is %s', (_name, counts, expected) => {
  const periods = [7, 30, 90, 365, null].map((days, at) => ({
    days,
    since: null,
    findings: counts[at],
    alerts: counts[at],
  }));
  expect(suggestedPeriod(periods)?.days).toBe(expected);
});

test('the form keeps brands and keywords that it does not show', () => {
  const pay = {
    name: 'LarkPay',
    keywords: ['larkpay'],
    domains: ['larkpay.example', 'old.example'],
  };
  const stored = profileSchema.parse({ names: ['Larkfield'], brands: [pay] });
  const draft = { ...draftOf(stored), domains: ['larkpay.example', 'larkfield.example'] };
  expect(changeOf(draft, stored).brands).toEqual([
    { name: 'Larkfield', keywords: [], domains: ['larkfield.example'] },
    { ...pay, domains: ['larkpay.example'] },
  ]);
});

test('renaming the organisation leaves no brand under the old name', () => {
  const stored = profileSchema.parse({
    names: ['Old'],
    brands: [{ name: 'Old', domains: ['a.example'] }],
  });
  const { brands } = changeOf({ ...draftOf(stored), names: ['New'] }, stored);
  expect(brands).toEqual([{ name: 'New', keywords: [], domains: ['a.example'] }]);
});
