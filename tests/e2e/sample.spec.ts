import { execFileSync } from 'node:child_process';
import { expect, test } from './support/fixtures.ts';

test('the sample workspace is labelled, can be triaged, and is kept apart', async ({
  launch,
  photograph,
}) => {
  const desktop = await launch();
  await expect(desktop.page.getByText('Start with public sources')).toBeVisible();
  await photograph(desktop.page, 'welcome');
  await desktop.openSample();
  const { page } = desktop;
  const ticket = page.getByRole('article', { name: 'Ticket' });
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  await expect(page.getByText('Sample workspace.')).toBeVisible();

  await test.step('a leak-site alert shows its indicators defanged, and copies the real value', async () => {
    await page.getByRole('option', { name: 'Larkfield Health Trust' }).click();
    await expect(ticket).toContainText('is part of your domain larkfield[.]example');
    await expect(ticket).toContainText('hxxp://cinderlock[.]example/posts/1');
    await ticket.getByRole('button', { name: 'Copy the real value of clinics' }).click();
    await expect
      .poll(() => desktop.app.evaluate(({ clipboard }) => clipboard.readText()))
      .toBe('clinics.larkfield.example');
    await desktop.resize(1280, 720);
    await photograph(page, 'leak-site-alert');
  });

  await test.step('unresolve returns to acknowledged when that came before', async () => {
    // Each of these two moves the cursor on.
    for (const action of ['Acknowledge', 'Resolve']) {
      await press(action);
      await expect(ticket.getByRole('heading', { level: 2 })).not.toContainText(
        'Larkfield Health Trust',
      );
      await press('Back');
      await expect(ticket.getByRole('heading', { level: 2 })).toContainText(
        'Larkfield Health Trust',
      );
    }
    await expect(page.getByRole('option', { name: 'Larkfield Health Trust' })).toBeHidden();
    await press('Unresolve');
    await press('Unacknowledge');
    await expect(ticket.getByRole('region', { name: 'Activity' })).toContainText('Marked as new');
  });

  await test.step('the arrow keys move down the queue, and back returns', async () => {
    await expect(page.getByRole('option', { name: 'Larkfield Health Trust' })).toBeVisible();
    await page.getByRole('listbox', { name: 'Alerts' }).press('ArrowDown');
    await expect(ticket.getByRole('heading', { level: 2 })).not.toContainText(
      'Larkfield Health Trust',
    );
    await page.getByRole('button', { name: 'Back' }).click();
    await expect(ticket.getByRole('heading', { level: 2 })).toContainText('Larkfield Health Trust');
  });

  await test.step('Settings adds a technology, even one left in its box', async () => {
    const before = await desktop.total('issue/incidents');
    await desktop.menuEntry('Settings').click();
    await page.getByLabel('Domains').fill('not a domain');
    await expect(page.getByText('"not a domain" is not a domain name.')).toBeVisible();
    await page.getByLabel('Domains').fill('');
    await page.getByLabel('Technologies').fill('Ferrywork');
    await photograph(page, 'settings');
    await page.getByRole('button', { name: 'Save', exact: true }).click();
    await expect(page.getByText('Organisation saved')).toBeVisible();
    await expect.poll(() => desktop.total('issue/incidents')).toBe(before + 1);
  });

  await test.step('date fields are in en-GB, like the dates around them', async () => {
    await desktop.openQueue();
    await press('Timeframe');
    const from = page.getByLabel('From (UTC)');
    await from.pressSequentially('01022026');
    await expect(from).toHaveValue('2026-02-01');
    await page.keyboard.press('Escape');
  });

  await test.step('a grid widens with the window', async () => {
    await desktop.menuEntry('Threat Actors').click();
    const lastHeader = page.getByRole('button', { name: 'Last Updated' }).first();
    const place = async () => (await lastHeader.boundingBox())?.x;
    expect(await place()).toBeLessThan(1280);
    await desktop.resize(1600, 720);
    await expect.poll(place).toBeGreaterThan(1400);
  });

  await test.step('an alert that does not exist is not found', async () => {
    await desktop.goTo('/incidentmanagement/alert/issue/999999');
    await expect(page.getByText('Ticket not found')).toBeVisible();
  });

  await test.step("none of it is in the analyst's own workspace", async () => {
    await page.getByRole('button', { name: 'Sample' }).click();
    desktop.page = await desktop.newWindow(() =>
      page.getByRole('menuitem', { name: 'This computer' }).click({ noWaitAfter: true }),
    );
    await desktop.page.getByRole('button', { name: 'Continue without importing' }).click();
    await desktop.page.getByRole('button', { name: 'Skip for now' }).click();
    await desktop.openQueue();
    await expect(desktop.page.getByText('No alerts yet')).toBeVisible();
    expect(await desktop.total('signals')).toBe(0);
  });
});

test('times follow one labelled zone, and the theme and zone are remembered', async ({
  launch,
  keychain,
}) => {
  const options = { env: { ...keychain.env, TZ: 'Europe/Berlin' } };
  const first = await launch(options);
  await first.openSample();
  await first.page.getByRole('option', { name: 'Larkfield Health Trust' }).click();
  await expect(first.page.getByText('21 Dec 2026, 06:42 UTC').first()).toBeVisible();
  await first.goTo('/settings/desktop');
  await first.page.getByRole('radio', { name: 'Dark' }).click();
  await expect(first.page.locator('body.bp6-dark')).toBeAttached();
  await first.page.getByRole('radio', { name: /^Local/ }).click();
  await expect(first.page.getByRole('radio', { name: /^Local/ })).toBeChecked();
  await first.close();

  const second = await launch(options);
  const { page } = second;
  await second.openQueue();
  await page.getByRole('option', { name: 'Larkfield Health Trust' }).click();
  await expect(page.getByText('21 Dec 2026, 07:42 +01:00').first()).toBeVisible();
  await expect(page.locator('body.bp6-dark')).toBeAttached();

  const pdf = test.info().outputPath('alert.pdf');
  await second.saveTo(pdf);
  await page.getByRole('button', { name: 'Save PDF' }).click();
  await expect(page.getByText(`Saved ${pdf}`)).toBeVisible();
  const text = execFileSync('pdftotext', [pdf, '-'], { encoding: 'utf8' });
  expect(text).toContain('07:42 +01:00');
  expect(text).toContain('sample workspace (fictional)');
});
