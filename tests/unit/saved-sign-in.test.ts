import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { SavedSignIn } from '../../src/main/team/saved-sign-in.ts';
import { scratchFolder } from '../support/scratch-folder.ts';

const cookie = 'watchfloor_session=a-secret-token';
const remembered = { cookie, rememberedUntil: Date.now() + 3_600_000 };

test('a remembered sign-in opens again under its own key, and under no other', () => {
  const folder = scratchFolder();
  new SavedSignIn(folder, 'key').keep(remembered);
  expect(readFileSync(path.join(folder, 'sign-in.sealed'), 'utf8')).not.toContain('secret');
  expect(new SavedSignIn(folder, 'key').cookie).toBe(cookie);
  expect(new SavedSignIn(folder, 'another key').cookie).toBeUndefined();
});

test.each([
  ['with no keychain', null, remembered],
  ['without "remember me"', 'key', { cookie }],
])('%s, a sign-in works and nothing is written', (_, key, signIn) => {
  const folder = scratchFolder();
  const saved = new SavedSignIn(folder, key);
  saved.keep(signIn);
  expect(saved.cookie).toBe(cookie);
  expect(readdirSync(folder)).toEqual([]);
});

test('an expired sign-in counts as none', () => {
  const saved = new SavedSignIn(scratchFolder(), 'key');
  saved.keep({ cookie, rememberedUntil: Date.now() - 1 });
  expect(saved.cookie).toBeUndefined();
});
