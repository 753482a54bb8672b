import { existsSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { openDatabase } from '#portal/store/open-database.ts';
import { createTask, updateTask } from '#portal/store/tasks.ts';
import { seriousFaults } from './support/accessibility.ts';
import { expect, test as base } from './support/fixtures.ts';
import { NO_KEYCHAIN } from './support/keychain.ts';
import { chooseFromMenu, watchMessages } from './support/native.ts';
import { UpdateFeed } from './support/update-feed.ts';

const test = base.extend<{ feed: UpdateFeed }>({
  async feed({}, use) {
    const feed = new UpdateFeed();
    await feed.open();
    await use(feed);
    await feed.close();
  },
});

test.skip(process.platform !== 'linux', 'it stands in for an AppImage');

test('an update is found, checked and downloaded, and waits for unsaved work', async ({
  launch,
  scratch,
  dataFolder,
  feed,
  photograph,
}) => {
  const installed = path.join(scratch, 'Watchfloor.AppImage');
  const policy = path.join(scratch, 'policy.json');
  const sign = path.join(scratch, 'the-new-version-ran');
  const release = `#!/bin/sh\ntouch '${sign}'\n#${'-'.repeat(1_000_000)}\n`;
  writeFileSync(installed, 'the old version');
  writeFileSync(policy, JSON.stringify({ update_feed: feed.url }));
  feed.publish('0.0.1', release);

  const desktop = await launch({
    env: {
      ...NO_KEYCHAIN,
      WATCHFLOOR_POLICY: policy,
      APPIMAGE: installed,
      APPDIR: path.dirname(realpathSync(process.env.ELECTRON_EXEC_PATH)),
      XDG_CACHE_HOME: scratch,
      XDG_CONFIG_HOME: scratch,
    },
  });
  const { app, page } = desktop;
  const messages = await watchMessages(desktop);
  const status = page.getByRole('main').getByRole('status');
  const check = () => page.getByRole('button', { name: 'Check for updates' }).click();
  const restart = page.getByRole('banner').getByRole('button', { name: 'Restart to update' });
  await page.getByRole('main').waitFor();
  await desktop.api('profile', 'PUT', {});
  const alert = await desktop.api('issue/incidents/', 'POST', { name: 'Worth a note' });
  await desktop.resize(1280, 720);
  await desktop.goTo('/settings/about');

  await test.step('it asks at the start, sends no id, and takes no older version', async () => {
    await expect(status).toHaveText('Watchfloor is up to date.');
    expect(feed.requests.map(({ headers }) => headers['x-user-staging-id'])).toEqual([
      '00000000-0000-0000-0000-000000000000',
    ]);
  });

  await test.step('with no network, the Help menu says why', async () => {
    await feed.close();
    await chooseFromMenu(desktop, 'Check for Updates…');
    await expect.poll(messages.last).toContain('cannot be reached: it refused the connection');
    await feed.open();
  });

  await test.step('a bad checksum is thrown away', async () => {
    feed.publish('99.0.0', release, release.replace('touch', 'false'));
    await check();
    await expect(status).toContainText('does not match its checksum');
    await expect(restart).toBeHidden();
  });

  await test.step('a newer version is downloaded, with progress', async () => {
    feed.publish('99.0.0', release);
    feed.isSlow = true;
    await check();
    await expect(status).toHaveText('Downloading version 99.0.0: 50%');
    await photograph(page, 'downloading');
    expect(await seriousFaults(page)).toEqual([]);
    feed.isSlow = false;
    await expect(status).toContainText('Version 99.0.0 is ready');
  });

  await test.step('a running import holds up the restart', async () => {
    // As `watchfloor import` leaves it, in the middle of its work.
    const file = path.join(dataFolder, 'workspaces/local/portal.db');
    const db = await openDatabase({ file, key: null });
    const task = await db.write(() => createTask(db, 0, { kind: 'import', name: 'kev.json' }));
    await restart.click();
    await expect(page.getByText('in the middle of this: Import of kev.json.')).toBeVisible();
    await db.write(() => updateTask(db, task.id, { status: 'done' }));
    db.close();
  });

  const side = await desktop.newWindow(() =>
    page.evaluate(
      (id) => window.watchfloor.request('window:open', { kind: 'alert', id }),
      alert.id,
    ),
  );
  const note = side.getByRole('textbox', { name: 'Note' });
  const title = `Note on alert #${alert.id}`;

  await test.step('so does a note in another window', async () => {
    await side.getByRole('group', { name: 'Triage' }).waitFor();
    await side.keyboard.press('n');
    await note.fill('Half a thought');
    await restart.click();
    await expect(page.getByText(`in the middle of this: ${title}.`)).toBeVisible();
    await photograph(page, 'held-up');
    expect(readFileSync(installed, 'utf8')).toBe('the old version');
  });

  await test.step('and every other way of losing it asks first', async () => {
    const closeWindow = async (which) =>
      (await app.browserWindow(which)).evaluate((native) => native.close());
    const ask = (channel, argument) =>
      page.evaluate(([name, value]) => window.watchfloor.request(name, value), [channel, argument]);
    const ways = [
      ['close', () => closeWindow(side)],
      ['quit', () => app.evaluate((electron) => electron.app.quit())],
      ['close', () => closeWindow(page)],
      ['switch to Sample', () => ask('workspace:switch', 'sample')],
      ['sign out', () => ask('workspace:sign-out', undefined)],
      ['change the time zone', () => ask('desktop:set-clock', 'local')],
    ] as const;
    for (const [deed, attempt] of ways) {
      await attempt();
      await expect.poll(messages.last).toBe(`Discard unsaved work and ${deed}? • ${title}`);
      await expect(note).toHaveValue('Half a thought');
    }
    await messages.press('Discard');
    await Promise.all([side.waitForEvent('close'), closeWindow(side)]);
  });

  await test.step('a request form holds it up too, though its draft is stored', async () => {
    await desktop.goTo('/servicerequests');
    await page.getByRole('button', { name: 'New request…' }).first().click();
    await page.getByRole('dialog').getByRole('textbox').last().fill('Who is behind this?');
    await messages.press('Restart to update');
    await chooseFromMenu(desktop, 'Check for Updates…');
    await expect.poll(messages.last).toContain('in the middle of this: Request form.');
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
  });

  await test.step('with nothing in hand, the new version takes over', async () => {
    await Promise.all([app.waitForEvent('close'), restart.click({ noWaitAfter: true })]);
    expect(readFileSync(installed, 'utf8') === release).toBe(true);
    await expect.poll(() => existsSync(sign)).toBe(true);
  });

  await test.step('started with no arguments, it opens the same data folder', async () => {
    const env = { ...NO_KEYCHAIN, XDG_CONFIG_HOME: scratch };
    const next = await launch({ dataFolder: null, env });
    await next.page.getByRole('main').waitFor();
    expect(await next.api(`issue/incidents/${alert.id}`)).toMatchObject({ name: 'Worth a note' });
  });
});
