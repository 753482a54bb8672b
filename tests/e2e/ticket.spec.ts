import type { Page } from '@playwright/test';
import { eventChannel } from '#shared/ipc-channels.ts';
import { kevEntry, kevRelease } from '../support/invented-data.ts';
import { seriousFaults } from './support/accessibility.ts';
import type { Desktop } from './support/desktop.ts';
import { expect, test } from './support/fixtures.ts';

const ALERTS = 'issue/incidents';
const HOSTILE = 'https://signin.bad.example/reset';
const DEFANGED = 'hxxps://signin.bad[.]example/reset';

async function prepare(desktop: Desktop) {
  await desktop.page.getByRole('main').waitFor();
  await desktop.resize(1280, 720);
  await desktop.api('profile', 'PUT', { technologies: ['Bastionware'], alerts_since: null });
  await importCve(desktop, 'CVE-2099-0001');
  return (await desktop.api(`${ALERTS}/`)).data[0].id;
}

async function importCve(desktop: Desktop, cve: string) {
  await desktop.api('imports', 'POST', kevRelease([kevEntry(cve)]));
  await desktop.untilIdle();
}

/** Goes to a route as a link inside the app does, with no reload. */
async function follow(desktop: Desktop, route: string) {
  const window = await desktop.app.browserWindow(desktop.page);
  const event = { channel: eventChannel('desktop:navigate'), route };
  await window.evaluate(
    ({ webContents }, sent) => webContents.send(sent.channel, sent.route),
    event,
  );
}

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Opens a picker by its key, types, and takes the first option, without waiting in between. */
async function pick(page: Page, key: string, text: string) {
  await press(page, key);
  await page.keyboard.type(text);
  await press(page, 'Enter');
}

test('an alert is worked from the keyboard, and every step can be undone', async ({
  launch,
  photograph,
}) => {
  const desktop = await launch();
  const { page } = desktop;
  const id = await prepare(desktop);
  const ticket = page.getByRole('article', { name: 'Ticket' });
  const notes = ticket.getByRole('region', { name: 'Notes' });
  const stored = () => desktop.api(`${ALERTS}/${id}`);
  await desktop.goTo(`/lookup/alert/issue/${id}`);
  await expect(ticket).toContainText('CVE-2099-0001');

  await test.step('keys acknowledge, assign, reprioritise and snooze', async () => {
    await press(page, 'a');
    await pick(page, 'i', 'own');
    await pick(page, 'p', 'med');
    await pick(page, 's', '2099-01-04 14:30');
    await expect.poll(stored).toMatchObject({
      status: 'acknowledged',
      priority: 'medium',
      snoozed_until: '2099-01-04T14:30:00.000Z',
      client_state: [{ assignee: 'Owner' }],
    });
    await expect(ticket).toContainText('Snoozed until 4 Jan 2099, 14:30 UTC');
    await press(page, 's');
    await photograph(page, 'snooze');
    expect(await seriousFaults(page)).toEqual([]);
    await press(page, 'Escape');
  });

  await test.step('no key fires while typing, and a closed note is still there', async () => {
    await press(page, '/');
    await page.keyboard.type('easz?');
    await ticket.getByRole('heading', { level: 2 }).click();
    await press(page, 'n');
    await page.keyboard.type('Patched');
    await press(page, 'Escape', 'n');
    await page.keyboard.type(' at sea');
    await press(page, 'Control+Enter');
    await expect(notes).toContainText('Patched at sea');
    await expect.poll(stored).toMatchObject({ status: 'acknowledged', version: 6 });
    await photograph(page, 'worked');
  });

  await test.step('a refused change is rolled back with its cause, and its text is kept', async () => {
    await press(page, 'n');
    await page.getByRole('textbox', { name: 'Note' }).fill('x'.repeat(20_001));
    await press(page, 'Control+Enter');
    await expect(
      page.getByRole('alert').filter({ hasText: 'A note holds at most 20,000 characters' }),
    ).toBeVisible();
    await expect(notes).not.toContainText('xxx');
    await press(page, 'n');
    await expect(page.getByRole('textbox', { name: 'Note' })).toHaveValue(/^x+$/);
    await page.getByRole('textbox', { name: 'Note' }).clear();
    await press(page, 'Escape');
  });

  await test.step('the toast and the key undo, latest first', async () => {
    await press(page, 'e');
    await expect(ticket.getByRole('button', { name: 'Unresolve' })).toBeVisible();
    await page.getByRole('button', { name: 'Undo' }).click();
    await press(page, 'z', 'Control+z', 'z', 'z', 'z');
    await expect.poll(stored).toMatchObject({
      status: 'new',
      priority: 'high',
      snoozed_until: null,
      client_state: [{ assignee: null }],
    });
    await expect(notes).toBeHidden();
    await expect(ticket).toContainText('Acknowledged (undone)');
  });

  await test.step('a false positive is suppressed, until that is removed in the settings', async () => {
    await press(page, 'Shift+E', '2', 'Tab', 'Space');
    await expect(page.getByRole('dialog')).toContainText('Vulnerabilities in Bastionware EdgeGate');
    await photograph(page, 'resolve');
    expect(await seriousFaults(page)).toEqual([]);
    await press(page, 'Enter');
    await expect.poll(stored).toMatchObject({ client_state: [{ reason: 'false_positive' }] });
    await importCve(desktop, 'CVE-2099-0002');
    expect(await desktop.total(ALERTS)).toBe(1);

    await pick(page, 'Control+p', 'suppressions');
    await page.getByRole('button', { name: 'Remove: Vulnerabilities' }).waitFor();
    await photograph(page, 'suppressions');
    await page.getByRole('button', { name: 'Remove: Vulnerabilities' }).click();
    await page.getByRole('alertdialog').getByRole('button', { name: 'Remove' }).click();
    await expect(page.getByText('Removed, and raised 1 alert')).toBeVisible();
    await expect(page.getByText('Nothing is suppressed')).toBeVisible();
  });

  await test.step('the header counts the new alert, and leads to it', async () => {
    await expect(page.getByRole('link', { name: 'Incident Management 1' })).toBeVisible();
    await page.getByRole('button', { name: 'Notifications: 1' }).click();
    await photograph(page, 'notifications');
    await page.getByRole('menuitem', { name: 'New vulnerability alerts 1' }).click();
    await expect(ticket).toContainText('CVE-2099-0002');
  });

  await test.step('the sheet lists the keys, and silences them', async () => {
    await desktop.setTheme('dark');
    await ticket.getByRole('heading', { level: 2 }).click();
    await press(page, '?');
    const sheet = page.getByRole('dialog', { name: 'Keyboard shortcuts' });
    for (const key of ['Next alert', 'Snooze', 'Undo']) await expect(sheet).toContainText(key);
    await photograph(page, 'sheet');
    expect(await seriousFaults(page)).toEqual([]);
    await press(page, 'e', 'Escape');
    await expect(sheet).toBeHidden();
  });

  await test.step('the palette reaches actions, entities and tickets', async () => {
    await pick(page, 'Control+p', 'ackn');
    await expect.poll(() => desktop.total(ALERTS, 'status:acknowledged')).toBe(1);
    const options = page.getByRole('listbox', { name: 'Command palette' }).getByRole('option');
    await press(page, 'Control+p');
    await photograph(page, 'palette');
    await page.keyboard.type('cve-2099-0001');
    await expect(options.first()).toContainText('Vulnerability');
    await photograph(page, 'palette-records');
    expect(await seriousFaults(page)).toEqual([]);
    await press(page, 'Enter');
    await expect(page).toHaveURL(/\/catalogs\/vulnerabilities\/entity\/\d+/);

    await press(page, 'Control+p');
    await page.keyboard.type(`#${id}`);
    await expect(options.first()).toContainText(`Alert #${id}`);
    await press(page, 'Enter');
    await expect(ticket).toContainText('False positive');
  });
});

test("a missing ticket is not found, and a ticket's hostile text stays inert", async ({
  launch,
  photograph,
}) => {
  const desktop = await launch();
  const { page } = desktop;
  await prepare(desktop);
  const hostile = { name: `Phish at ${HOSTILE}`, description: `<img src="${HOSTILE}"> ${HOSTILE}` };
  const { id } = await desktop.api(`${ALERTS}/`, 'POST', { ...hostile, iocs: HOSTILE });
  await desktop.api(`${ALERTS}/`, 'POST', { name: 'Seen before', iocs: HOSTILE });
  await desktop.api(`${ALERTS}/${id}`, 'PATCH', { note: `It leads to ${HOSTILE}` });
  const ticket = page.getByRole('article', { name: 'Ticket' });
  const modal = page.getByRole('dialog', { name: 'Alert' });
  const outside: string[] = [];
  page.on('request', (request) => request.url().startsWith('app:') || outside.push(request.url()));
  await desktop.goTo('/lookup');

  const toAlert = `/incidentmanagement/alert/issue/${id}`;

  for (const missing of ['drp/issue/999999', 'incident/nonsense', 'search/alert/issue/999999']) {
    await test.step(`/${missing} is not found`, async () => {
      await desktop.goTo(`/${missing}`);
      await expect(page.getByText('Ticket not found')).toBeVisible();
    });
  }

  const expectInert = async () => {
    await expect(ticket.getByRole('heading', { level: 2 })).toHaveText(`Phish at ${DEFANGED}`);
    await expect(ticket.getByRole('button', { name: '1 other sighting' })).toBeVisible();
    await expect(page.locator('body')).not.toContainText('bad.example');
    await expect(page.locator('img, a[href*="bad.example"]')).toHaveCount(0);
    expect(await seriousFaults(page)).toEqual([]);
  };

  await test.step('in the list and the ticket, a URL is defanged and copied only on request', async () => {
    await follow(desktop, toAlert);
    await expect(page.getByRole('option', { name: DEFANGED })).toBeVisible();
    await expectInert();
    await photograph(page, 'queue');
    await ticket.getByRole('button', { name: 'Copy the real value' }).click();
    const clipboard = () => desktop.app.evaluate((electron) => electron.clipboard.readText());
    await expect.poll(clipboard).toBe(HOSTILE);
  });

  await test.step('under another page it is a modal with its own keys, and just as inert', async () => {
    await desktop.setTheme('dark');
    await follow(desktop, `/catalogs/vulnerabilities/alert/issue/${id}`);
    await expect(modal).toBeVisible();
    await expectInert();
    await photograph(page, 'modal');
    await pick(page, 'i', 'own');
    await press(page, 'a');
    await expect(modal.getByRole('button', { name: 'Unacknowledge' })).toBeVisible();
    await expect(modal).toContainText('Assigned to Owner');
    await press(page, 'Escape');
    await expect(page).toHaveURL('app://watchfloor/catalogs/vulnerabilities');
    expect(outside).toEqual([]);
  });

  await test.step('a redirect says that it is loading, and why it failed', async () => {
    await page.evaluate(`
      const outage = Promise.withResolvers();
      window.failRequests = outage.resolve;
      window.fetch = () => outage.promise.then(() => new Response('', { status: 500 }));`);
    await follow(desktop, '/drp/issue/424242');
    await expect(page.getByText('Loading ticket')).toBeVisible();
    await page.evaluate('failRequests()');
    await expect(page.getByText('We had an issue redirecting you.')).toBeVisible();
  });
});
