import { expect, test } from 'vitest';
import { CATCH_ALL_WORDS, CATEGORY_WORDS } from '#portal/collections/category-words.ts';
import { categorise, type Categorisable } from '#portal/collections/report-category.ts';
import { INTEL_CATEGORIES } from '#shared/intel-categories.ts';

function categorised(report: Partial<Categorisable>) {
  const blank = { name: 'Notes', description: null, category: null, tags: [], indicators: [] };
  return categorise({ ...blank, ...report });
}

test('there are 24 categories, and every one but General has words', () => {
  const ruled = [...CATEGORY_WORDS, ...CATCH_ALL_WORDS].map(([category]) => category);
  expect(INTEL_CATEGORIES).toHaveLength(24);
  expect([...ruled, 'General'].toSorted()).toEqual(INTEL_CATEGORIES.toSorted());
});

test.each([
  ['Cinderlock RANSOMWARE returns', 'Ransomware'],
  ['A supply-chain incident', 'Supply chain'],
  ['APT41 visits an institute', 'Espionage'],
  ['Two infostealers compared', 'Credential theft'],
  ['CVE-2026-0001 in EdgeGate', 'Vulnerability'],
  ['A new backdoor', 'Malware'],
  ['Adapting rates and statistics', 'General'],
])('the title "%s" is %s', (name, category) => {
  expect(categorised({ name }).category).toBe(category);
});

test('a stated category wins, in the standard spelling if it has one', () => {
  const name = 'Ransomware';
  const stated = { category: 'Supply chain', category_reason: null };
  expect(categorised({ name, category: ' supply-CHAIN' })).toEqual(stated);
  expect(categorised({ name, category: 'Maritime' }).category).toBe('Maritime');
});

test('the title comes before the tags, and the tags before the text', () => {
  const rest = { tags: ['botnet'], description: 'Phishing, and more phishing.' };
  expect(categorised({ ...rest, name: 'A wiper' }).category).toBe('Destructive attack');
  expect(categorised(rest)).toEqual({
    category: 'Botnet',
    category_reason: '“botnet” in the tags',
  });
});

test('the category with the most words wins', () => {
  const description = 'Unlike ransomware, this scam is plain fraud.';
  expect(categorised({ description }).category).toBe('Fraud');
});

test('a common word gives way to a specific one', () => {
  expect(categorised({ name: 'New malware', tags: ['ransomware'] }).category).toBe('Ransomware');
});

test('the name of a tagged technique does not count', () => {
  expect(categorised({ tags: ['Spearphishing Link - T1192'] }).category).toBe('General');
});

test('without words, the kinds of indicator decide', () => {
  const indicators = [{ type: 'domain' }, { type: 'sha1' }] as const;
  expect(categorised({ indicators: [...indicators] }).category).toBe('Malware');
  expect(categorised({ indicators: [indicators[0]] }).category).toBe('Infrastructure');
});
