import { writeFileSync } from 'node:fs';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { kevEntry, kevRelease } from '../support/invented-data.ts';
import { button, expect, joinTeam, logIn, openLink, test } from './support/team.ts';

const CVE = 'CVE-2026-10001';

test('an ended sign-in keeps the draft, and a user without modules is offered them', async ({
  launch,
  portal,
  photograph,
}) => {
  const email = 'user@basic.example';
  const {
    id,
    client: { id: clientId },
  } = await portal.addUser(email, 'ROLE_CLIENT_ANALYST', 'Basic');
  await portal.addUser('admin@soc.example', 'ROLE_ADMIN', 'SOC');
  const admin = await portal.signIn('admin@soc.example');
  await admin.call('POST', '/v0/admin/credits', { client_id: clientId, amount: 3 });
  const kev = path.join(portal.folder, 'kev.json');
  writeFileSync(
    kev,
    JSON.stringify(
      kevRelease([
        kevEntry(CVE, {
          vendorProject: 'Tarnwell',
          dateAdded: new Date().toISOString().slice(0, 10),
        }),
      ]),
    ),
  );
  await portal.run(['import', kev]);
  await (await portal.signIn(email)).call('PUT', '/v0/profile', { technologies: ['Tarnwell'] });
  const desktop = await launch();
  await joinTeam(desktop, portal, email);
  const { page } = desktop;
  await desktop.resize(1280, 720);
  await expect(page.getByRole('link', { name: '3 credits left' })).toBeVisible();

  await desktop.menuEntry('Intelligence').click();
  await button(desktop, 'Write report…').click();
  const title = page.getByRole('dialog').getByRole('textbox').first();
  await title.fill('Half a thought');
  await admin.call('PATCH', `/v0/admin/users/${id}`, { disabled: true });
  await expect(page.getByRole('dialog', { name: 'Sign in again' })).toContainText(
    'We seem to be having an issue with this request',
  );
  await photograph(page, 'sign-in-again');
  await admin.call('PATCH', `/v0/admin/users/${id}`, { disabled: false });
  await logIn(desktop, email);
  await expect(page.getByRole('dialog')).toHaveCount(1);
  await expect(title).toHaveValue('Half a thought');
  await button(desktop, 'Cancel').click();
  await button(desktop, 'Discard').click();

  await test.step("only the portal's analysts get the link to their own platform", async () => {
    await admin.call('PATCH', '/v0/admin/settings', {
      analyst_platform_url: 'https://analysts.example/app/',
      support_email: 'help@soc.example',
    });
    await desktop.app.evaluate(({ dialog, shell }) => {
      dialog.showMessageBox = async () => ({ response: 0, checkboxChecked: false });
      shell.openExternal = async (url) => void (process.env.OPENED = url);
    });
    await desktop.openQueue();
    await button(desktop, CVE).waitFor();
    const link = button(desktop, 'Open in the analyst platform');
    await expect(link).toBeHidden();
    await admin.call('PATCH', `/v0/admin/users/${id}`, { role: 'ROLE_ANALYST' });
    await link.click();
    await expect
      .poll(() => desktop.app.evaluate(() => process.env.OPENED))
      .toMatch(/^https:\/\/analysts\.example\/app\/incidents\/\d+$/);
  });

  await test.step('the error page names the support address', async () => {
    const db = new Sqlite(portal.databaseFile);
    db.exec('ALTER TABLE suppressions RENAME TO mislaid');
    await openLink(desktop, 'watchfloor://settings/suppressions');
    await expect(page.getByText('We seem to be having an issue loading')).toContainText(
      'contact your dedicated customer success manager at help@soc.example for further assistance.',
    );
    db.exec('ALTER TABLE mislaid RENAME TO suppressions').close();
    await button(desktop, 'Retry').click();
    await expect(page.getByText('Sorry')).toBeHidden();
  });

  await admin.call('PATCH', `/v0/admin/users/${id}`, { role: 'ROLE_CLIENT_USER' });
  await openLink(desktop, 'watchfloor://settings/organisation');
  await expect(page.getByText('only an analyst can change it')).toBeVisible();
  await expect(page.getByRole('main')).toContainText('Tarnwell');
  await photograph(page, 'organisation-read-only');
  await desktop.menuEntry('Intelligence').click();
  await expect(page.getByRole('heading', { name: 'Intelligence' }).first()).toBeVisible();
  await expect(button(desktop, 'Write report…')).toBeHidden();
  await admin.call('PATCH', `/v0/admin/clients/${clientId}`, { modules: ['MODULE_VULN'] });
  await expect(page.getByText('A premium subscription is needed')).toBeVisible();
  const menu = page.getByRole('navigation', { name: 'Menu' });
  await expect(menu).not.toContainText(/Intelligence|Threat Actors/);
  await expect(menu).toContainText('Incident Management');

  await desktop.openQueue();
  await button(desktop, CVE).click();
  await expect(page.getByRole('complementary', { name: CVE })).toContainText('Your Relevancy');
  await expect(page.getByRole('link', { name: 'See more' })).toBeHidden();
  await photograph(page, 'vulnerability-module-only');
  await page.goBack();
  // The pill under the pointer is about to go, and React sees no "enter" without a "leave".
  await menu.hover();

  await admin.call('PATCH', `/v0/admin/clients/${clientId}`, { modules: [] });
  await expect(menu).not.toContainText('Catalogs');
  await expect(button(desktop, CVE)).toBeHidden();
  await button(desktop, 'Premium').hover();
  await expect(page.getByText('You need a premium subscription to see this content')).toBeVisible();
  await photograph(page, 'no-modules');
  await button(desktop, 'Premium').click();
  await expect(page.getByText('Request access to premium module')).toBeVisible();
});
