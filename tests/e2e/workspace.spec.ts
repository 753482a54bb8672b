import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { kevEntry, kevRelease } from '../support/invented-data.ts';
import { projectRoot } from '../support/real-data.ts';
import type { Desktop } from './support/desktop.ts';
import { expect, test } from './support/fixtures.ts';
import { NO_KEYCHAIN, startKeychain } from './support/keychain.ts';

const SECRET = 'Confidential merger leak';

function filesHolding(folder: string, text: string) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  return files
    .filter((file) => readFileSync(path.join(file.parentPath, file.name)).includes(text))
    .map(({ name }) => name);
}

async function openQueueWith(desktop: Desktop, name: string) {
  await desktop.page.getByRole('main').waitFor();
  await desktop.api('profile', 'PUT', {});
  await desktop.api('issue/incidents/', 'POST', { name });
  await desktop.goTo('/incidentmanagement');
  await expect(desktop.page.getByRole('option', { name })).toBeVisible();
}

test("the workspace is encrypted with the keychain's key, which the command line shares", async ({
  launch,
  dataFolder,
  keychain,
}) => {
  const desktop = await launch();
  await openQueueWith(desktop, SECRET);
  await expect(desktop.page.getByText('Not encrypted')).toBeHidden();

  const watchfloor = (input: object, ...args: string[]) =>
    execFileSync(
      process.execPath,
      [
        path.join(projectRoot, 'build/watchfloor.js'),
        '--data',
        dataFolder,
        ...args,
        '--input',
        '-',
      ],
      {
        input: JSON.stringify(input),
        env: { ...process.env, ...keychain.env },
      },
    );
  watchfloor({ technologies: ['Bastionware'] }, 'api', 'PUT', '/v0/profile');
  watchfloor(kevRelease([kevEntry('CVE-2099-0001')]), 'api', 'POST', '/v0/imports');
  await expect(desktop.page.getByRole('option', { name: 'CVE-2099-0001' })).toBeVisible();

  await desktop.close();
  expect(filesHolding(dataFolder, SECRET)).toEqual([]);
});

test('the portal is restarted when it dies, and has lost nothing', async ({ launch }) => {
  const desktop = await launch();
  await openQueueWith(desktop, SECRET);
  const portalId = () =>
    desktop.app.evaluate(
      ({ app }) => app.getAppMetrics().find(({ name }) => name === 'Watchfloor portal')?.pid ?? 0,
    );
  const first = await portalId();
  expect(first).toBeGreaterThan(0);
  process.kill(first, 'SIGKILL');

  await expect.poll(async () => [0, first].includes(await portalId())).toBe(false);
  await desktop.page.getByRole('button', { name: 'Acknowledge' }).click();
  await expect.poll(() => desktop.total('issue/incidents', 'status:acknowledged')).toBe(1);
});

test.describe('on Linux, where a keychain can be taken away', () => {
  test.skip(process.platform !== 'linux');

  test('with no keychain the workspace is not encrypted, and says so', async ({ launch }) => {
    const desktop = await launch({ env: NO_KEYCHAIN });
    await openQueueWith(desktop, SECRET);
    await desktop.page.getByRole('link', { name: 'Not encrypted' }).click();
    await expect(desktop.page.getByText('This workspace was made with no keychain')).toBeVisible();
  });

  test('a lost key is explained, and the database is left as it was', async ({
    launch,
    dataFolder,
    scratch,
    photograph,
  }) => {
    const first = await launch();
    await openQueueWith(first, SECRET);
    await first.close();
    const database = path.join(dataFolder, 'workspaces/local/portal.db');
    const { mtimeMs } = statSync(database);

    const otherKeychain = await startKeychain(path.join(scratch, 'other'));
    const locked = await launch({ env: otherKeychain.env });
    await expect(locked.page.getByText('its key is not in the keychain')).toBeVisible();
    await photograph(locked.page, 'lost-key');
    await locked.close();
    otherKeychain.stop();
    expect(statSync(database).mtimeMs).toBe(mtimeMs);

    const unlocked = await launch();
    await unlocked.openQueue();
    await expect(unlocked.page.getByRole('option', { name: SECRET })).toBeVisible();
  });
});
