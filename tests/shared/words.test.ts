import { expect, test } from 'vitest';
import { foldText, wordsOf } from '#shared/words.ts';

test.each([
  ['Bob’s\u00a0Bank – UK', 'bob’s bank – uk', 'bob s bank uk'],
  ['Société Générale™', 'societe generale ', 'societe generale'],
  ['Lock-Bit 3.0', 'lock-bit 3.0', 'lock bit 3 0'],
])('%j folds to %j', (text, folded, words) => {
  expect([foldText(text), wordsOf(text).join(' ')]).toEqual([folded, words]);
});
