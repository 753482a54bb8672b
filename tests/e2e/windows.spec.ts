import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import type { Page } from '@playwright/test';
import { workspaceFolder } from '#disk/data-folder.ts';
import { kevEntry, kevRelease } from '../support/invented-data.ts';
import { projectRoot } from '../support/real-data.ts';
import type { Desktop } from './support/desktop.ts';
import { test as base, expect } from './support/fixtures.ts';
import { MONITOR, startMonitors } from './support/monitors.ts';

const test = base.extend<{ monitors: Awaited<ReturnType<typeof startMonitors>> }>({
  async monitors({ scratch }, use) {
    const monitors = await startMonitors(scratch);
    await use(monitors);
    await monitors.stop();
  },
});

const LEAK = 'Larkfield Health Trust';

const ticketOf = (page: Page) => page.getByRole('article', { name: 'Ticket' });
const titleOf = (page: Page) => ticketOf(page).getByRole('heading', { level: 2 });
const barOf = (page: Page) => page.getByRole('group', { name: 'Window' });

async function boundsOf(desktop: Desktop, page: Page) {
  return (await desktop.app.browserWindow(page)).evaluate((window) => window.getBounds());
}

/** Which monitor holds the whole of a window. */
async function monitorOf(desktop: Desktop, page: Page) {
  const { x, width } = await boundsOf(desktop, page);
  const [left, right] = [x, x + width - 1].map((edge) => Math.floor(edge / MONITOR.width) + 1);
  return left === right ? left : 'both';
}

function chooseInMenuBar(desktop: Desktop, menu: string, item: string) {
  const choose = () =>
    desktop.app.evaluate(
      ({ Menu }, [menuLabel, itemLabel]) => {
        const opened = Menu.getApplicationMenu()?.items.find(({ label }) => label === menuLabel);
        const chosen = opened?.submenu?.items.find(({ label }) => label.startsWith(itemLabel));
        chosen?.click();
        return chosen !== undefined;
      },
      [`&${menu}`, item],
    );
  return expect.poll(choose).toBe(true);
}

test('on two monitors, windows follow the queue, return after a restart and survive an unplugging', async ({
  monitors,
  launch,
  keychain,
  dataFolder,
  photograph,
}) => {
  test.skip(process.platform !== 'linux', 'The monitors are those of an X server');
  const env = { ...keychain.env, ...monitors.env };
  let desktop = await launch({ env });
  await desktop.openSample();
  const { page: main } = desktop;
  const follow = (aspect: string) =>
    desktop.newWindow(() => chooseInMenuBar(desktop, 'Window', `Follow the Queue’s ${aspect}`));
  const ticket = await follow('Ticket');
  const signal = await follow('Signal');
  const entity = await follow('Entity');

  await test.step('followers open side by side on the other monitor', async () => {
    const lefts = [];
    for (const page of [ticket, signal, entity]) lefts.push((await boundsOf(desktop, page)).x);
    expect(lefts).toEqual([1920, 2560, 3200]);
    expect(await monitorOf(desktop, main)).toBe(1);
  });

  await test.step("they show the selected alert's ticket, signal and actor", async () => {
    await main.getByRole('option', { name: LEAK }).click();
    await expect(titleOf(ticket)).toContainText(LEAK);
    await expect(signal.getByRole('region', { name: 'Raw JSON' })).toContainText('Larkfield');
    await expect(entity.getByRole('heading', { level: 1 })).toHaveText(/cinderlock/i);
    for (const [name, page] of Object.entries({ main, ticket, signal, entity }))
      await photograph(page, name);
  });

  const pinned = await desktop.newWindow(() =>
    main.getByRole('button', { name: 'Open in window' }).click(),
  );

  await test.step('j and k on either monitor move the followers, and not a pinned window', async () => {
    await main.getByRole('listbox', { name: 'Alerts' }).press('j');
    await expect(titleOf(main)).not.toContainText(LEAK);
    await expect(titleOf(ticket)).toHaveText(await titleOf(main).innerText());
    await expect(titleOf(pinned)).toContainText(LEAK);
    await signal.keyboard.press('k');
    for (const page of [main, ticket]) await expect(titleOf(page)).toContainText(LEAK);
  });

  await test.step('a key that outruns j in a follower never reaches the alert that j left', async () => {
    const resolved = () => desktop.total('issue/incidents', 'status:resolved');
    const before = await resolved();
    // Both in one task, so that no answer from the queue can come between them.
    const wasTaken = await ticket.evaluate(async () => {
      const answered = new Promise((done) =>
        window.watchfloor.listen('queue:press-confirmed', done),
      );
      const taken = [];
      for (const key of ['j', 'e']) {
        const init = { key, code: `Key${key.toUpperCase()}`, bubbles: true, cancelable: true };
        taken.push(!document.body.dispatchEvent(new KeyboardEvent('keydown', init)));
        await Promise.resolve();
      }
      await answered;
      return taken;
    });
    expect(wasTaken).toEqual([true, false]);
    await expect(titleOf(ticket)).not.toContainText(LEAK);
    expect(await resolved()).toBe(before);
    await ticket.keyboard.press('k');
    await expect(titleOf(ticket)).toContainText(LEAK);
  });

  await test.step('an alert with no signal says so', async () => {
    await main.getByRole('option', { name: /CVE-/ }).first().click();
    await expect(signal.getByText('did not come from a signal')).toBeVisible();
    await expect(entity.getByRole('heading', { level: 1 })).toContainText('CVE-');
    await desktop.setTheme('dark');
    for (const [name, page] of Object.entries({ pinned, signal, entity }))
      await photograph(page, `${name}-dark`);
  });

  await test.step('a link in a side window opens in the main one', async () => {
    await barOf(pinned).getByRole('button', { name: 'Show in the main window' }).click();
    await expect(titleOf(main)).toContainText(LEAK);
    await expect(barOf(pinned)).toContainText('Pinned');
  });

  await test.step('a follower can be pinned, and a window sent to a display', async () => {
    await expect(entity.getByRole('heading', { level: 1 })).toHaveText(/cinderlock/i);
    await barOf(entity).getByRole('button', { name: 'Pin' }).click();
    expect(await monitorOf(desktop, pinned)).toBe(1);
    await pinned.getByRole('button', { name: 'Windows and displays' }).click();
    await pinned.getByRole('menuitem', { name: 'Display 2' }).waitFor();
    await photograph(pinned, 'displays');
    await pinned.getByRole('menuitem', { name: 'Display 2' }).click();
    await expect.poll(() => monitorOf(desktop, pinned)).toBe(2);
    await signal.close();
  });

  const placed = await boundsOf(desktop, pinned);
  const restart = async () => {
    await desktop.close();
    desktop = await launch({ env });
    await desktop.openQueue();
    return desktop.windowAt('/window/alert/');
  };

  await test.step('a restart brings back what was open, from a file with no text in it', async () => {
    const restored = await restart();
    await expect(titleOf(restored)).toContainText(LEAK);
    expect(await boundsOf(desktop, restored)).toEqual(placed);
    await expect(titleOf(await desktop.windowAt('/follow/ticket'))).toHaveText(
      await titleOf(desktop.page).innerText(),
    );
    await expect(await desktop.windowAt('/window/entity/')).toHaveTitle(/cinderlock/i);
    expect(desktop.windows()).toHaveLength(4);
    const file = path.join(workspaceFolder(dataFolder, 'sample'), 'windows.json');
    expect(readFileSync(file, 'utf8')).not.toMatch(/larkfield|cinderlock/i);
  });

  await test.step('unplugging a monitor brings its windows on screen', async () => {
    monitors.unplug();
    for (const page of desktop.windows()) await expect.poll(() => monitorOf(desktop, page)).toBe(1);
  });

  await test.step('they start on screen without it, and go back when it returns', async () => {
    const restored = await restart();
    expect(await monitorOf(desktop, restored)).toBe(1);
    monitors.plugIn();
    await expect.poll(() => boundsOf(desktop, restored)).toEqual(placed);
  });
});

/** What the main process holds on to for its windows, once the next spare has been made. */
async function leftovers({ app }: Desktop) {
  const hidden = () =>
    app.evaluate(
      ({ BrowserWindow }) =>
        BrowserWindow.getAllWindows().filter((each) => !each.isVisible()).length,
    );
  await expect.poll(hidden).toBe(1);
  return app.evaluate(({ app: electron, screen, ipcMain, nativeTheme, webContents }) => ({
    pages: webContents.getAllWebContents().length,
    listeners: [electron, screen, ipcMain, nativeTheme].flatMap((emitter) =>
      emitter.eventNames().map((name) => `${String(name)}: ${emitter.listenerCount(name)}`),
    ),
  }));
}

/** Answers a function that counts today's hidden windows that the collector cannot free. */
async function trackSpare({ app }: Desktop) {
  const references = await app.evaluateHandle(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()
      .filter((each) => !each.isVisible())
      .map((each) => new WeakRef(each)),
  );
  return async () => {
    await app.evaluate(() => {
      process.getBuiltinModule('node:v8').setFlagsFromString('--expose-gc');
      process.getBuiltinModule('node:vm').runInNewContext('gc')();
    });
    return references.evaluate((all) => all.filter((each) => each.deref()).length);
  };
}

test('the desktop opens every kind of item, announces alerts, follows links and leaves nothing behind', async ({
  launch,
  scratch,
  dataFolder,
  keychain,
  photograph,
}) => {
  const desktop = await launch();
  const { app } = desktop;
  // A bare X server has no dock and no notification tray, so the test stands in for both.
  const system = await app.evaluateHandle(({ app: electron, Notification }) => {
    const seen = { badge: 0, notices: [] as Electron.Notification[] };
    electron.setBadgeCount = (count = 0) => (seen.badge = count) >= 0;
    Notification.prototype.show = function (this: Electron.Notification) {
      seen.notices.push(this);
    };
    return seen;
  });
  await desktop.openSample();
  const { page: main } = desktop;
  const badge = () => system.evaluate((seen) => seen.badge);
  const before = await leftovers(desktop);
  const countRetained = await trackSpare(desktop);

  await test.step('the menu bar acts on the open alert, and the badge counts what is left', async () => {
    const count = await desktop.total('issue/incidents', 'status:new');
    await expect.poll(badge).toBe(count);
    await chooseInMenuBar(desktop, 'Ticket', 'Acknowledge');
    await expect.poll(badge).toBe(count - 1);
  });

  await test.step('reports, takedowns and requests each get a window, and only one', async () => {
    const asked = { name: 'Who is behind this?', description: 'We see it daily.' };
    const [report] = (await desktop.api('issue/finished_intel/')).data;
    const takedown = await desktop.api('issue/takedowns/', 'POST', asked);
    const request = await desktop.api('issue/support/', 'POST', asked);
    const items = { report, takedown, request };
    for (const [kind, { id, name, collection }] of Object.entries(items)) {
      const open = () =>
        main.evaluate(
          `watchfloor.request('window:open', ${JSON.stringify({ kind, id, collection })})`,
        );
      const side = await desktop.newWindow(open);
      await expect(side.getByRole('heading', { level: 2 })).toHaveText(name);
      await photograph(side, kind);
      await open();
      expect(desktop.windows()).toHaveLength(2);
      await side.close();
    }
  });

  await test.step('closed windows leave no page, listener or object', async () => {
    await expect.poll(() => leftovers(desktop)).toEqual(before);
    await expect.poll(countRetained).toBe(0);
  });

  await test.step('a new severe alert is announced, and a click opens it', async () => {
    const file = path.join(scratch, 'kev.json');
    const entry = kevEntry('CVE-2099-4242', {
      vulnerabilityName: 'See https://signin.bad.example/reset',
    });
    writeFileSync(file, JSON.stringify(kevRelease([entry])));
    await desktop.importFiles(file);
    await expect
      .poll(() => system.evaluate(({ notices }) => notices.map(({ body }) => body)))
      .toEqual([expect.stringContaining('hxxps://signin.bad[.]example/reset')]);
    await system.evaluate(({ notices }) => notices[0].emit('click'));
    await expect(titleOf(main)).toContainText('CVE-2099-4242');
  });

  await test.step('a second start hands its link to the first, and ends', async () => {
    const link = 'watchfloor://settings/notifications';
    const args = [projectRoot, '--no-sandbox', '--data', dataFolder, link];
    const executable = await app.evaluate(() => process.execPath);
    await promisify(execFile)(executable, args, { env: { ...process.env, ...keychain.env } });
    await main.getByRole('radio', { name: 'Off' }).click();
    await expect(main.getByRole('radio', { name: 'Off' })).toBeChecked();
    await chooseInMenuBar(desktop, 'Go', 'Copy Link');
    await expect.poll(() => app.evaluate(({ clipboard }) => clipboard.readText())).toBe(link);
    await desktop.resize(1280, 720);
    await photograph(main, 'settings');
  });

  await test.step('closing the main window ends the app, spare and all', async () => {
    if (process.platform !== 'darwin') await Promise.all([app.waitForEvent('close'), main.close()]);
  });
});
