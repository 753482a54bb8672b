import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { jsonLines, signalLine } from '../support/invented-signals.ts';
import { projectRoot } from '../support/real-data.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { ServedPortal } from '../support/served-portal.ts';
import { rawKey } from '../support/workspace-folder.ts';

const PASSPHRASE = 'four words on a card';

function commandLine(env: Record<string, string>) {
  const portal = new ServedPortal({ env });
  onTestFinished(() => portal.close());
  return portal;
}

/** The real command, on a disk that takes no file over this size. */
function runOnSmallDisk(kilobytes: number, data: string, ...args: string[]) {
  const command = [process.execPath, path.join(projectRoot, 'build/watchfloor.js'), '--data', data];
  const limited = ['-c', `ulimit -f ${kilobytes * 2} && exec "$@"`, 'sh', ...command, ...args];
  const options = { env: { ...process.env, WATCHFLOOR_DB_KEY: '' } };
  return new Promise<{ code: number | null; stderr: string }>((resolve) => {
    const child = execFile('sh', limited, options, (_error, _stdout, stderr) =>
      resolve({ code: child.exitCode, stderr: stderr.replace(/^\d+%.*\n/gm, '') }),
    );
  });
}

test('a portal is backed up while it serves writes, and restored on a new machine', async () => {
  const file = path.join(scratchFolder(), 'monday.backup');
  const server = commandLine({ WATCHFLOOR_DB_KEY: rawKey('ab') });
  await server.addUser('ada@larkfield.example', 'ROLE_ADMIN', 'My organisation');
  await server.start();
  const ada = await server.signIn('ada@larkfield.example');
  const raise = () => ada.call('POST', '/v0/issue/incidents', { name: 'Alert' });
  await raise();

  const backingUp = server.run(['backup', file, '--passphrase-stdin', '--json'], `${PASSPHRASE}\n`);
  while (!(await Promise.race([backingUp, raise().then(() => false)])));
  expect(JSON.parse((await backingUp).stdout)).toMatchObject({ file, protection: 'passphrase' });
  expect(await server.run(['restore', file])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^watchfloor: Cannot restore .* open in another program.*\n$/),
  });

  const spare = commandLine({
    WATCHFLOOR_DB_KEY: rawKey('cd'),
    WATCHFLOOR_BACKUP_PASSPHRASE: PASSPHRASE,
  });
  expect((await spare.run(['backup', file])).stderr).toContain('There is no workspace to back up');
  expect((await spare.run(['restore', file])).stdout).toContain(`Restored ${file}, made at`);
  const read = async (route: string) => JSON.parse((await spare.run(['api', route])).stdout);
  expect((await read('/v0/issue/incidents?length=0')).total).toBeGreaterThan(0);
});

test.skipIf(process.platform === 'win32')(
  'on a full disk an import and a backup say so, lose nothing, and work once there is room',
  async () => {
    const workspace = commandLine({});
    const folder = scratchFolder();
    const [posts, file] = [path.join(folder, 'posts.jsonl'), path.join(folder, 'monday.backup')];
    const lines = Array.from({ length: 1000 }, (_, index) =>
      signalLine(`post ${index}`, { text: 'chatter '.repeat(100) }),
    );
    writeFileSync(posts, jsonLines(...lines));
    await workspace.run(['api', '/v0/ping']);
    expect((await workspace.run(['backup', file])).stdout).toContain('it is not encrypted');
    const good = readFileSync(file);

    const fullDisk = { code: 1, stderr: expect.stringMatching(/^watchfloor: .*disk is full.*\n$/) };
    expect(await runOnSmallDisk(200, workspace.folder, 'backup', file)).toEqual(fullDisk);
    expect(await runOnSmallDisk(200, workspace.folder, 'restore', file)).toEqual(fullDisk);
    expect(await runOnSmallDisk(100, workspace.folder, 'import', posts)).toEqual(fullDisk);
    expect(readFileSync(file).equals(good)).toBe(true);
    expect(readdirSync(folder)).toEqual(['monday.backup', 'posts.jsonl']);

    const { added, unchanged } = JSON.parse(
      (await workspace.run(['import', posts, '--json'])).stdout,
    );
    expect(added + unchanged).toBe(1000);
  },
);
