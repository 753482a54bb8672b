import { existsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { HOUR_MS } from '#shared/durations.ts';
import { leaveRestartNote, takeRestartNote } from '../../src/main/updates/restart-note.ts';
import { scratchFolder } from '../support/scratch-folder.ts';

test('the data folder is handed to the next start, and to no other', () => {
  const usual = path.join(scratchFolder(), 'usual');
  leaveRestartNote(usual, '/elsewhere');
  expect([takeRestartNote(usual), takeRestartNote(usual)]).toEqual(['/elsewhere', undefined]);
});

test('the usual folder needs no note', () => {
  const usual = path.join(scratchFolder(), 'usual');
  leaveRestartNote(usual, usual);
  expect(existsSync(usual)).toBe(false);
});

test('an old or damaged note is passed over', () => {
  const usual = scratchFolder();
  leaveRestartNote(usual, '/elsewhere', 0);
  expect(takeRestartNote(usual, HOUR_MS)).toBeUndefined();
  writeFileSync(path.join(usual, 'after-update.json'), '{"data_fol');
  expect(takeRestartNote(usual)).toBeUndefined();
});
