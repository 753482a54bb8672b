import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { kevEntry, kevRelease } from '../support/invented-data.ts';
import { projectRoot } from '../support/real-data.ts';
import { ReplayServer } from '../support/replay-server.ts';
import { scratchFolder } from '../support/scratch-folder.ts';

/** The real command, in a folder that holds kev.json. */
function commandLine() {
  const folder = scratchFolder();
  writeFileSync(
    path.join(folder, 'kev.json'),
    JSON.stringify(kevRelease([kevEntry('CVE-2099-0001')])),
  );
  const run = (args: string[], { input = '', key = '', env = {} } = {}) =>
    new Promise<{ code: number | null; stdout: string; stderr: string }>((resolve) => {
      const command = [path.join(projectRoot, 'build/watchfloor.js'), '--data', 'data', ...args];
      const options = { cwd: folder, env: { ...process.env, WATCHFLOOR_DB_KEY: key, ...env } };
      const child = execFile(process.execPath, command, options, (_error, stdout, stderr) => {
        // Progress lines come only when the machine is slow.
        resolve({ code: child.exitCode, stdout, stderr: stderr.replace(/^\d+%.*\n/gm, '') });
      });
      child.stdin?.end(input);
    });
  return { folder, run };
}

test('import reports on standard output, and returns after detection', async () => {
  const { run } = commandLine();
  await run(['api', 'PUT', '/v0/profile', '--input', '-'], {
    input: '\ufeff{"technologies":["Bastionware"]}',
  });
  expect(await run(['import', 'kev.json'])).toEqual({
    code: 0,
    stdout:
      'kev.json (CISA KEV (JSON)): 1 added, 0 updated, 0 unchanged, 0 skipped\n1 new alert raised\n',
    stderr: '',
  });
  expect(JSON.parse((await run(['api', '/v0/issue/incidents/?length=0'])).stdout).total).toBe(1);
  expect(JSON.parse((await run(['import', 'kev.json', '--json'])).stdout)).toMatchObject({
    added: 0,
    unchanged: 1,
    errors: [],
  });
});

test('collect runs what is on, and fails with the cause when a source does', async () => {
  const server = await ReplayServer.start();
  onTestFinished(() => server.stop());
  server.serve('kev', kevRelease([kevEntry('CVE-2099-0001')]));
  const { folder, run } = commandLine();
  const input = JSON.stringify({ enabled: true, settings: { address: `${server.url}/kev` } });
  await run(['api', 'PATCH', '/v0/collectors/kev', '--input', '-'], { input });
  expect(await run(['collect'])).toEqual({
    code: 0,
    stdout: 'CISA KEV: 1 added, 0 updated, 0 unchanged, 0 skipped\n',
    stderr: '',
  });
  server.fail('kev', { status: 404 });
  const { code, stderr } = await run(['collect', 'kev']);
  expect(code).toBe(1);
  expect(stderr).toContain('has nothing at this address (404 Not Found).');

  writeFileSync(path.join(folder, 'policy.json'), '{"collectors": false}');
  const env = { WATCHFLOOR_POLICY: 'policy.json' };
  for (const args of [['collect'], ['api', 'POST', '/v0/collectors/kev/run']]) {
    const refused = await run(args, { env });
    expect(refused.code).toBe(1);
    expect(refused.stdout + refused.stderr).toContain('This is set by your organisation.');
  }
});

test.each([
  [['import', 'missing.json'], 'Cannot read missing.json: there is no such file or folder.'],
  [['import'], "missing required argument 'path'"],
  [
    ['api', '/v0/signals/?filter=colour:red'],
    '400 AttributeError: signals has no field called "colour".',
  ],
  [['api', 'FETCH', '/v0/signals'], '"FETCH" is not one of GET, POST, PUT, PATCH, DELETE.'],
  [['improt', 'kev.json'], '"improt" is neither a command nor a file. See watchfloor --help.'],
])('%j fails with one clear line', async (args, line) => {
  expect(await commandLine().run(args)).toMatchObject({ code: 1, stderr: `watchfloor: ${line}\n` });
});

test("a folder's other files are passed over, but a damaged one is a failure", async () => {
  const { folder, run } = commandLine();
  const kev = readFileSync(path.join(folder, 'kev.json'));
  mkdirSync(path.join(folder, 'feeds/old'), { recursive: true });
  writeFileSync(path.join(folder, 'feeds/old/kev.json'), kev);
  writeFileSync(path.join(folder, 'feeds/LICENSE'), 'Free to use.');
  expect(await run(['import', 'feeds'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('feeds/LICENSE: passed over'),
  });
  writeFileSync(path.join(folder, 'feeds/cut.json'), kev.subarray(0, 200));
  expect(await run(['import', 'feeds'])).toMatchObject({
    code: 1,
    stderr: 'watchfloor: feeds/cut.json is truncated: its JSON ends too early.\n',
  });
});

test('WATCHFLOOR_DB_KEY encrypts a new workspace, which then needs it', async () => {
  const { folder, run } = commandLine();
  await run(['import', 'kev.json'], { key: 'a passphrase' });
  expect(
    readFileSync(path.join(folder, 'data/workspaces/local/portal.db')).includes('Bastionware'),
  ).toBe(false);
  expect((await run(['api', '/v0/ping'])).stderr).toContain('WATCHFLOOR_DB_KEY is not set');
  expect((await run(['api', '/v0/ping'], { key: 'wrong' })).stderr).toContain(
    'the key does not fit it',
  );
  expect((await run(['api', '/v0/ping'], { key: 'a passphrase' })).code).toBe(0);
});

test('commands that start together on a new workspace store each record once', async () => {
  const { run } = commandLine();
  const results = await Promise.all(
    [1, 2, 3].map(() => run(['import', 'kev.json', '--json'], { key: 'shared' })),
  );
  expect(results.map(({ stderr }) => stderr)).toEqual(['', '', '']);
  expect(results.map(({ stdout }) => JSON.parse(stdout).added).toSorted((a, b) => a - b)).toEqual([
    0, 0, 1,
  ]);
});
