import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { MIGRATIONS } from '#portal/store/migrations/migrate.ts';
import { openDatabase } from '#portal/store/open-database.ts';
import { PASSWORD } from '../support/served-portal.ts';
import { NO_KEYCHAIN } from './support/keychain.ts';
import { chooseFromMenu, watchMessages } from './support/native.ts';
import { ANALYST, expect, joinTeam, logIn, test, untilSignedIn } from './support/team.ts';
import { offlineStatus, untilTicketsAreKept } from './support/team.ts';

const KEY = `raw:${'c0ffee42'.repeat(8)}`;
/** Most are intelligence, which looks like any other text. */
const SECRETS = ['Operation Quillfeather', 'hunter2-leaked', 'tok_9f8e7d', 'victim.example'];
const PLANTED = `${SECRETS[0]} https://bob:${SECRETS[1]}@${SECRETS[3]}/?token=${SECRETS[2]}`;

test('a policy presets the portal and turns things off, and diagnostics hold no secret', async ({
  launch,
  scratch,
  dataFolder,
  portal,
  photograph,
}) => {
  const policy = path.join(scratch, 'policy.json');
  const preset = { address: portal.url, name: 'Acme SOC' };
  writeFileSync(policy, JSON.stringify({ team_portal: preset, updates: false, collectors: false }));
  const desktop = await launch({
    env: { ...NO_KEYCHAIN, WATCHFLOOR_POLICY: policy, WATCHFLOOR_DB_KEY: KEY },
  });
  const messages = await watchMessages(desktop);
  const main = () => desktop.page.getByRole('main');

  await test.step('the first run opens the portal, which cannot be removed', async () => {
    await logIn(desktop);
    await untilSignedIn(desktop);
    await desktop.goTo('/settings/workspaces');
    const row = main().getByRole('row', { name: 'Acme SOC' });
    await expect(row).toContainText('Set by your organisation');
    await expect(row.getByRole('button', { name: 'Remove…' })).toBeHidden();
    const local = main().getByRole('button', { name: 'Switch to This computer' });
    desktop.page = await desktop.newWindow(() => local.click());
  });

  await test.step('screens say who has turned sources and updates off', async () => {
    const said = 'are off on this computer. This is set by your organisation.';
    await expect(main()).toContainText(`Sources ${said}`);
    await expect(main().getByRole('button', { name: 'Get public intelligence' })).toBeHidden();
    await photograph(desktop.page, 'welcome');
    await desktop.goTo('/settings/sources');
    await expect(main()).toContainText(`Sources ${said}`);
    await expect(main().getByRole('checkbox')).toHaveCount(0);
    expect(await desktop.api('collectors/public', 'POST')).toMatchObject({ code: 'Forbidden' });
    await main().getByRole('link', { name: 'About and updates' }).click();
    await expect(main().getByRole('status')).toHaveText(`Updates ${said}`);
    await photograph(desktop.page, 'about');
    await chooseFromMenu(desktop, 'Check for Updates…');
    await expect.poll(messages.last).toBe(`Updates ${said}`);
  });

  await test.step('errors in all three processes are logged, and what they quote is not', async () => {
    await desktop.api('issue/incidents/', 'POST', { name: PLANTED });
    const file = path.join(dataFolder, 'workspaces/local/portal.db');
    const db = await openDatabase({ file, key: KEY });
    db.runScript(`CREATE TRIGGER fault BEFORE INSERT ON records
      BEGIN SELECT raise(ABORT, '${PLANTED}'); END`);
    db.close();
    await desktop.api(`issue/incidents/?token=${SECRETS[2]}`, 'POST', { name: PLANTED });
    await desktop.app.evaluate((_, text) => console.error(text, new RangeError(text)), PLANTED);
    await desktop.page.evaluate((text) => void Promise.reject(new TypeError(text)), PLANTED);
    await expect.poll(() => desktop.errors.splice(0).join()).toContain(SECRETS[0]);
    const log = () => readFileSync(path.join(dataFolder, 'logs/watchfloor.log'), 'utf8');
    await expect.poll(log).toContain('"source":"window","fault":{"name":"TypeError"');
    expect(log()).toContain('"source":"main","fault":{"name":"RangeError"');
    expect(log()).toMatch(/"source":"portal".*SQLITE_CONSTRAINT_TRIGGER.*\.js:\d+:\d+/);
    expect(log()).toContain('"method":"POST","area":"issue","status":500');

    const saved = path.join(scratch, 'diagnostics.json');
    await desktop.saveTo(saved);
    await chooseFromMenu(desktop, 'Save Diagnostics…');
    await expect.poll(() => existsSync(saved) && readFileSync(saved, 'utf8')).toMatch(/\n}\n$/);
    const text = readFileSync(saved, 'utf8');
    expect(JSON.parse(text)).toMatchObject({
      versions: { electron: expect.stringMatching(/^\d+\./) },
      displays: [{ scale: 1 }],
      policy: { collectors: false, presets_team_portal: true },
      workspaces: [
        { kind: 'team', is_signed_in: true },
        { kind: 'local', key_source: 'environment', schema_version: MIGRATIONS.length },
      ],
      log: expect.arrayContaining([expect.stringContaining('RangeError')]),
    });
    const hidden = [
      ...SECRETS,
      KEY.slice(4, 20),
      PASSWORD,
      ANALYST,
      portal.url,
      dataFolder,
      'Acme',
    ];
    expect(hidden.filter((secret) => (text + log()).includes(secret))).toEqual([]);
    // No cookie or token either, whatever its value.
    expect(text).not.toMatch(/[\w+=-]{40}/);
  });
});

test('a broken policy says why, and an outbox with no keychain is not lost unasked', async ({
  launch,
  scratch,
  portal,
}) => {
  const policy = path.join(scratch, 'policy.json');
  writeFileSync(policy, '{"colectors": false}');
  const analyst = await portal.signIn(ANALYST);
  await analyst.call('POST', '/v0/issue/incidents', { name: 'Leaked payroll file' });
  const desktop = await launch({ env: { ...NO_KEYCHAIN, WATCHFLOOR_POLICY: policy } });
  await expect(desktop.page.getByRole('main')).toContainText('Unrecognized key: "colectors"');

  await joinTeam(desktop, portal);
  const { app, page } = desktop;
  await untilTicketsAreKept(desktop);
  const messages = await watchMessages(desktop);
  await page.getByRole('group', { name: 'Triage' }).waitFor();
  await portal.stop();
  await page.keyboard.press('n');
  await page.getByRole('textbox', { name: 'Note' }).fill('Told payroll');
  await chooseFromMenu(desktop, 'Reload');
  await expect.poll(messages.last).toContain('Discard unsaved work and reload? • Note on alert');
  await messages.press('Keep it until I quit');
  await page.getByRole('button', { name: 'Add note' }).last().click();
  await expect.poll(async () => (await offlineStatus(desktop)).outbox).toHaveLength(1);

  // Outside macOS, closing the last window quits, so staying needs a new one.
  if (process.platform === 'darwin') return;
  const native = await app.browserWindow(page);
  desktop.page = await desktop.newWindow(() => native.evaluate((last) => last.close()));
  expect(await messages.last()).toBe('Discard unsaved work and quit? • 1 unsent change for Team');
});

test('a fresh app makes no request at all', async ({ launch }) => {
  const asked: string[] = [];
  const proxy = createServer((request, response) => {
    asked.push(request.url);
    response.end();
  }).on('connect', (request, socket) => {
    asked.push(request.url);
    socket.destroy();
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const address = `127.0.0.1:${proxy.address().port}`;
  const desktop = await launch({
    args: [`--proxy-server=${address}`, '--proxy-bypass-list=<-loopback>'],
  });
  const { app, page } = desktop;
  await page.getByRole('button', { name: 'Continue without importing' }).click();
  await page.getByRole('combobox').first().locator('input').pressSequentially('Mispelt wordds ');
  await desktop.goTo('/settings/about');
  await expect(page.getByRole('main').getByRole('status')).toContainText('has no update feed');

  // A request of the test's own shows that one of the app's would have been seen.
  const own = `http://${address}/own`;
  await app.evaluate(async ({ session }, url) => {
    await session.fromPartition('of-the-test').fetch(url);
  }, own);
  await desktop.close();
  proxy.close();
  expect(asked).toEqual([own]);
});
