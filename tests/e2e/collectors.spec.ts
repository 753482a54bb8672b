import { once } from 'node:events';
import type { MenuItemConstructorOptions } from 'electron';
import { realBytes, replayPublicServices, SERVICES } from '../support/public-services.ts';
import { hasRealData } from '../support/real-data.ts';
import { FAULTS, ReplayServer } from '../support/replay-server.ts';
import { seriousFaults } from './support/accessibility.ts';
import type { Desktop } from './support/desktop.ts';
import { expect, test as base } from './support/fixtures.ts';

const test = base.extend<{ server: ReplayServer }>({
  async server({}, use) {
    const server = await ReplayServer.start();
    await use(server);
    await server.stop();
  },
});

test.skip(!hasRealData, 'needs the real data');

/** Left out to keep the test short. */
const DECLINED = ['MITRE ATT&CK', 'MISP galaxies', 'MISP feeds', 'Ransomware leak sites', 'NVD'];

/** Closes the windows, and returns the tray's menu, which is kept so that it can be clicked. */
function closeToTray({ app }: Desktop) {
  return app.evaluateHandle(
    ({ BrowserWindow, Menu }) =>
      new Promise<MenuItemConstructorOptions[]>((resolve) => {
        const build = Menu.buildFromTemplate.bind(Menu);
        Menu.buildFromTemplate = (template: MenuItemConstructorOptions[]) => {
          if (template[0]?.label === 'Open Watchfloor') resolve(template);
          return build(template);
        };
        for (const window of BrowserWindow.getAllWindows()) if (window.isVisible()) window.close();
      }),
  );
}

test('public intelligence takes a first run to an alert, and goes on from the tray', async ({
  launch,
  keychain,
  photograph,
  server,
}) => {
  replayPublicServices(server);
  server.on(SERVICES.kev, () => ({
    status: 302,
    headers: { Location: 'https://cdn.example/kev' },
  }));
  server.serve('cdn.example/kev', realBytes('cisa-kev/known_exploited_vulnerabilities.json'));
  server.fail('cdn.example/kev', FAULTS.cut);
  server.on(SERVICES.breaches, () => FAULTS.tooMany(3600));
  const desktop = await launch({ env: { ...keychain.env, WATCHFLOOR_MIRROR: server.url } });
  const { page } = desktop;
  const source = (name: string) => page.getByRole('listitem', { name, exact: true });
  await desktop.resize(1280, 720);

  await test.step('nothing is contacted before the analyst has seen what will be', async () => {
    const get = page.getByRole('button', { name: 'Get public intelligence' });
    await get.waitFor();
    await photograph(page, 'welcome');
    await get.click();
    const offer = page.getByRole('dialog');
    await expect(offer).toContainText('www.cisa.gov');
    await photograph(page, 'offer');
    for (const title of DECLINED) await offer.getByRole('checkbox', { name: title }).press('Space');
    expect(server.asked).toEqual([]);
    await offer.getByRole('button', { name: 'Turn on 6 sources' }).click();
  });

  await test.step('the profile meets what was collected, past a redirect and a cut', async () => {
    await expect(page.getByRole('heading', { name: 'Describe your organisation' })).toBeVisible();
    await desktop.api('profile', 'PUT', { technologies: ['Fortinet'], alerts_since: '2099-01-01' });
    await desktop.goTo('/incidentmanagement');
    const health = page.getByRole('group', { name: 'Source health' });
    await expect(health).toContainText('haveibeenpwned.com is limiting how often it may be asked');
    await photograph(page, 'empty-queue');
    await desktop.api('profile', 'PUT', { alerts_since: null });
    await expect(page.getByRole('radio', { name: 'Open 26' })).toBeChecked();
    expect(server.askedOf(SERVICES.attack)).toEqual([]);
  });

  await test.step('the sources page tells how each stands, and runs one again', async () => {
    await desktop.goTo('/settings/sources');
    await expect(source('CISA KEV')).toContainText('1,627 added');
    await expect(source('Have I Been Pwned')).toContainText('Failing');
    await photograph(page, 'sources');
    await source('CISA KEV').getByRole('button', { name: 'Run now' }).click();
    await expect(source('CISA KEV')).toContainText('nothing new');
    expect(server.askedOf('cdn.example').at(-1)?.headers['if-none-match']).toBeDefined();
    await desktop.setTheme('dark');
    await photograph(page, 'sources-dark');
  });

  await test.step('a source that needs a key asks for it', async () => {
    server.serve('api.telegram.org/bot12:ab/', { ok: true, result: [] });
    await source('Telegram').getByRole('checkbox').press('Space');
    const token = page.getByRole('dialog').getByLabel('Bot token');
    await token.press('Enter');
    await expect(page.getByRole('alert')).toContainText('It needs a bot token');
    await photograph(page, 'configure');
    await token.fill('12:ab');
    await token.press('Enter');
    await expect(source('Telegram')).toContainText('Up to date');
    await photograph(page, 'sources-end');
    expect(await seriousFaults(page)).toEqual([]);
  });

  await test.step('with its windows closed it stays in the tray, which can quit it', async () => {
    const menu = await closeToTray(desktop);
    expect(await menu.evaluate((items) => items[1]?.label)).toContain('7 sources on');
    const exited = once(desktop.app.process(), 'exit');
    await menu.evaluate(
      (items) => void setTimeout(() => Reflect.apply(items[3]?.click ?? Object, null, [])),
    );
    await exited;
  });
});
