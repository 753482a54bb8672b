import type { Page } from '@playwright/test';
import { seriousFaults } from './support/accessibility.ts';
import { expect, test } from './support/fixtures.ts';
import { launchWithAlerts } from './support/queue.ts';

/** Does something that changes alerts in bulk, and returns the ids that the request carried. */
async function idsSentBy(page: Page, action: () => Promise<unknown>): Promise<number[]> {
  const [request] = await Promise.all([page.waitForRequest(/incidents\/bulk/), action()]);
  return request.postDataJSON().map(({ id }: { id: number }) => id);
}

test('20 alerts are cleared without the mouse', async ({ launch, dataFolder, photograph }) => {
  const { desktop, page, queue } = await launchWithAlerts(launch, dataFolder, 20);
  await expect(queue.title).toContainText('CVE-2099-10003');
  await expect(queue.rows.nth(1).getByRole('img', { name: 'Unread' })).toBeVisible();

  await test.step('acknowledge and resolve each go on to the next', async () => {
    await queue.press('a', 'e', 'e');
    await expect(queue.title).toContainText('CVE-2099-10015');
    await expect(queue.counter).toHaveText('18 alerts');
    await expect(queue.rows.first()).toContainText('Acknowledged');
  });

  await test.step('alerts that have been open are fetched again with the other rows', async () => {
    // A ticket asks for what is related to it once the cursor has rested there.
    await Promise.all([page.waitForResponse(/include=takedowns/), queue.press('j')]);
    await queue.press('k');
    await expect(queue.title).toContainText('CVE-2099-10015');
    const asked: string[] = [];
    page.on('request', (request) => asked.push(`${request.method()} ${request.url()}`));
    const [{ id }] = (await desktop.api('issue/incidents/?filter=status:acknowledged')).data;
    await desktop.api(`issue/incidents/${id}`, 'PATCH', { status: 'new' });
    await expect(queue.rows.first()).not.toContainText('Acknowledged');
    expect(asked.filter((request) => /^GET .*incidents\/\d+$/.test(request))).toEqual([]);
  });

  await test.step('undo brings one back to its place, under the cursor', async () => {
    await queue.press('z');
    await expect(queue.counter).toHaveText('19 alerts');
    await expect(queue.rows.nth(1)).toContainText('CVE-2099-10011');
    await expect(queue.cursor).toContainText('CVE-2099-10011');
  });

  await test.step('a range grows and shrinks, and is resolved at once', async () => {
    await queue.press('Shift+J', 'Shift+ArrowDown', 'Shift+J', 'Shift+J', 'Shift+K');
    await expect(queue.counter).toHaveText('4 of 19 selected');
    await photograph(page, 'selection');
    await queue.press('e');
    await expect(queue.counter).toHaveText('15 alerts');
    await expect(queue.title).toContainText('CVE-2099-10006');
  });

  await test.step('keys that outrun the portal each take one alert', async () => {
    await queue.press('End', ...Array.from({ length: 15 }, () => 'e'));
    await expect(page.getByText('All clear')).toBeVisible();
    await expect(queue.view('Resolved 20')).toBeVisible();
    expect(await desktop.total('issue/incidents', 'status:resolved')).toBe(20);
    await photograph(page, 'all-clear');
  });
});

test('alerts are raised, found, selected exactly, and never moved by an arrival', async ({
  launch,
  dataFolder,
  photograph,
}) => {
  const { desktop, page, queue } = await launchWithAlerts(launch, dataFolder, 2);
  const raise = async (name: string, priority = 'high'): Promise<number> =>
    (await desktop.api('issue/incidents/', 'POST', { name, priority })).id;
  const phishing: number[] = [];

  await test.step('arrivals leave the cursor and every row where they are', async () => {
    await queue.press('j');
    await expect(queue.cursor).toContainText('CVE-2099-10000');
    const place = await queue.cursor.boundingBox();
    for (const letter of 'ABCD') phishing.push(await raise(`Phishing page ${letter}`));
    await expect(page.getByRole('button', { name: '4 new', exact: true })).toBeVisible();
    await expect(queue.cursor).toContainText('CVE-2099-10000');
    expect(await queue.cursor.boundingBox()).toEqual(place);
    await photograph(page, 'arrivals');
    await queue.press('r');
    await expect(queue.rows.first()).toContainText('Phishing page A');
    await expect(queue.title).toHaveText('Phishing page A');
  });

  await test.step('keys that outrun a filter never reach the alerts that it leaves out', async () => {
    // The page's own fetch is held, so that no filtered list can arrive before the keys.
    const gate = await page.evaluateHandle(() => {
      const { promise: mayAnswer, resolve: open } = Promise.withResolvers<void>();
      const send = globalThis.fetch;
      globalThis.fetch = async (address, init) => {
        if (typeof address === 'string' && address.includes('/queue?')) await mayAnswer;
        return send(address, init);
      };
      return { open };
    });
    await queue.press('f');
    await page.keyboard.type('phishing');
    await queue.press('Enter', 'ControlOrMeta+a', 'e');
    await gate.evaluate(({ open }) => open());
    await expect(queue.counter).toHaveText('4 of 4 selected');
    expect(await desktop.total('issue/incidents', 'status:resolved')).toBe(0);
    await desktop.goTo('/incidentmanagement');
    await expect(queue.counter).toHaveText('6 alerts');
  });

  await test.step('a right click acts on its row, and not on a selection elsewhere', async () => {
    await desktop.app.evaluate(({ Menu }) => {
      Menu.prototype.popup = function (this: Electron.Menu) {
        this.items.find(({ label }) => label === 'Assign to me')?.click();
      };
    });
    await queue.press('x');
    await queue.rows.filter({ hasText: 'Phishing page C' }).click({ button: 'right' });
    await expect(page.getByText(`Assigned alert #${phishing[2]} to Owner`)).toBeVisible();
    await expect(queue.counter).toHaveText('6 alerts');
  });

  await test.step('search, select all, untick one: the request carries three ids', async () => {
    await queue.press('f');
    await page.keyboard.type('phishing');
    await expect(queue.counter).toHaveText('4 alerts');
    await queue.press('Enter', 'ControlOrMeta+a', 'j', 'x');
    await expect(queue.counter).toHaveText('3 of 4 selected');
    await page.reload();
    await expect(queue.counter).toHaveText('3 of 4 selected');
    await expect(queue.triage).toContainText('3 selected alerts');
    expect(await idsSentBy(page, () => queue.press('a'))).toEqual(phishing.toSpliced(1, 1));
    await expect.poll(() => desktop.total('issue/incidents', 'status:new')).toBe(3);
  });

  await test.step('back, forward and a saved view restore the filters', async () => {
    await queue.view('Acknowledged 3').click();
    await expect(queue.counter).toHaveText('3 alerts');
    await page.goBack();
    await expect(queue.counter).toHaveText('4 alerts');
    await page.goForward();
    await expect(queue.counter).toHaveText('3 alerts');
    await page.getByRole('button', { name: 'Save this view' }).click();
    await page.getByLabel('Name').fill('Phishing in hand');
    await queue.press('Enter');
    await expect(page.getByRole('button', { name: 'Phishing in hand' })).toBeVisible();

    await desktop.goTo('/incidentmanagement');
    await page.getByRole('button', { name: 'Views' }).click();
    await page.getByRole('menuitem', { name: 'Phishing in hand' }).click();
    await expect(queue.search).toHaveValue('phishing');
    await expect(queue.counter).toHaveText('3 alerts');
  });

  await test.step('a manual alert understands defanged indicators', async () => {
    await queue.list.press('c');
    const dialog = page.getByRole('dialog', { name: 'New alert' });
    await dialog.getByRole('button', { name: 'Create alert' }).click();
    await expect(dialog.getByRole('alert')).toHaveText('An alert needs a name');
    await dialog.getByLabel('Name').fill('Reset mail from https://signin.bad.example/reset');
    await dialog
      .getByLabel('Indicators')
      .fill('hxxps://203.0.113[.]9/in\nbilling[at]shop[.]example');
    await expect(dialog).toContainText('Found 1 URL, 1 e-mail.');
    await photograph(page, 'new-alert');
    await queue.press('ControlOrMeta+Enter');
    await expect(queue.cursor).toContainText('hxxps://signin.bad[.]example/reset');
    const { data } = await desktop.api('issue/incidents/?filter=reset');
    expect(data[0].iocs).toBe('https://203.0.113.9/in\nbilling@shop.example');
  });

  await test.step('a snoozed alert comes back by itself', async () => {
    // On a busy machine a snooze can end before it is seen, and is then made again.
    await expect(async () => {
      const until = new Date(Date.now() + 2000).toISOString();
      await desktop.api(`issue/incidents/${phishing[1]}`, 'PATCH', { snoozed_until: until });
      await expect(queue.counter).toHaveText('6 alerts', { timeout: 2000 });
    }).toPass();
    await expect(queue.counter).toHaveText('7 alerts');
    await expect(queue.view('Snoozed 0')).toBeVisible();
  });

  await test.step('axe finds nothing serious in either theme', async () => {
    await queue.list.press('x');
    expect(await seriousFaults(page)).toEqual([]);
    await desktop.setTheme('dark');
    await photograph(page, 'dark');
    expect(await seriousFaults(page)).toEqual([]);
  });
});

test('a group is triaged in one action, and a selection stops at 10,000', async ({
  launch,
  dataFolder,
  photograph,
}) => {
  const { desktop, page, queue, firstId } = await launchWithAlerts(launch, dataFolder, 10_050);
  await queue.press('ControlOrMeta+a');
  await expect(queue.counter).toHaveText('10,000 of 10,050 selected, the limit for one change');
  await expect(queue.triage).toContainText('10,000 selected alerts');

  const acknowledged = () => desktop.total('issue/incidents', 'status:acknowledged');
  await queue.press('a');
  await expect.poll(acknowledged).toBe(10_000);
  await queue.press('z');
  await expect.poll(acknowledged).toBe(0);

  await queue.press('g');
  await expect(queue.cursor).toContainText('21 related alerts');
  await queue.press('ArrowRight', 'j');
  await expect(queue.title).toContainText('CVE-2099-10503');
  await photograph(page, 'groups');
  expect(await seriousFaults(page)).toEqual([]);

  await queue.press('ArrowLeft');
  await expect(queue.triage).toContainText('21 grouped alerts');
  const members = Array.from({ length: 21 }, (_, number) => firstId + 3 + number * 500);
  expect(await idsSentBy(page, () => queue.press('e'))).toEqual(members);
  await expect(queue.cursor).toContainText('Examplesoft Gateway 7');
  await expect.poll(() => desktop.total('issue/incidents', 'status:resolved')).toBe(21);
});
