import { readdirSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { faultOf, faultSchema } from '#shared/fault.ts';
import { log, openLog, readLog } from '../../src/main/diagnostics/log.ts';
import { RotatingFile } from '../../src/main/diagnostics/rotating-file.ts';
import { scratchFolder } from '../support/scratch-folder.ts';

test('a full log is set aside, and the oldest of three is dropped', () => {
  const folder = scratchFolder();
  const file = new RotatingFile(path.join(folder, 'a.log'), 10);
  for (let line = 1001; line <= 1009; line++) file.append(String(line));
  expect(file.readLines()).toEqual(['1005', '1006', '1007', '1008', '1009']);
  expect(readdirSync(folder).map((name) => statSync(path.join(folder, name)).size)).toEqual([
    5, 10, 10,
  ]);
});

test('a failure that repeats is logged once, and a log that cannot be written stops nothing', () => {
  const blocked = scratchFolder();
  writeFileSync(path.join(blocked, 'logs'), 'in the way');
  openLog(blocked);
  log({ event: 'stopped' });

  openLog(scratchFolder());
  const failure = { event: 'api-failed', workspace: 'team', method: 'GET', status: 503 } as const;
  for (const area of ['changes', 'issue', 'changes']) log({ ...failure, area });
  expect(readLog().map((line) => JSON.parse(line).area)).toEqual(['changes', 'issue']);
});

test.each([
  new Error('Cookie: s3cret'),
  new Error('A report says\n    at https://evil.example/s3cret.js:1:1'),
  Object.assign(new Error('failed', { cause: 's3cret' }), { name: 's3cret', code: 's3cret' }),
  { message: 's3cret', stack: 's3cret' },
  's3cret',
])('a fault keeps where it arose, and nothing that it quotes: %#', (thrown) => {
  const fault = faultSchema.parse(faultOf(thrown));
  expect(JSON.stringify(fault)).not.toContain('s3cret');
  expect(fault.at.join()).toMatch(/log\.test\.ts:\d+:\d+/);
});

test("a fault keeps the system's and Chromium's codes", () => {
  expect(faultOf(Object.assign(new Error(), { code: 'ENOSPC' })).code).toBe('ENOSPC');
  expect(faultOf(new Error('net::ERR_TIMED_OUT')).code).toBe('ERR_TIMED_OUT');
});
