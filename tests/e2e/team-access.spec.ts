import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { kevEntry, kevRelease } from '../support/invented-data.ts';
import { button, expect, joinTeam, logIn, test } from './support/team.ts';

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

  await page.getByRole('link', { name: 'Intelligence' }).click();
  await button(desktop, 'Write report').click();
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

  await admin.call('PATCH', `/v0/admin/users/${id}`, { role: 'ROLE_CLIENT_USER' });
  await expect(button(desktop, 'Write report')).toBeHidden();
  await admin.call('PATCH', `/v0/admin/clients/${clientId}`, { modules: ['MODULE_VULN'] });
  await expect(page.getByText('A premium subscription is needed')).toBeVisible();
  const menu = page.getByRole('navigation', { name: 'Menu' });
  await expect(menu).not.toContainText(/Intelligence|Threat Actors/);
  await expect(menu).toContainText('Incident Management');

  await menu.getByRole('link', { name: 'Incident Management' }).click();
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
