import { ANALYST, expect, joinTeam, test } from './support/team.ts';

test("a sub-client reads an alert's modal, which has no actions and answers no key", async ({
  launch,
  portal,
}) => {
  await portal.addUser('admin@provider.example', 'ROLE_ADMIN', 'Provider');
  const admin = await portal.signIn('admin@provider.example');
  const { data: clients } = await admin.call('GET', '/v0/admin/clients');
  const idOf = (wanted: string) => clients.find(({ name }) => name === wanted).id;
  await admin.call('PATCH', `/v0/admin/clients/${idOf('Acme')}`, { parent_id: idOf('Provider') });
  const analyst = await portal.signIn(ANALYST);
  const { id } = await analyst.call('POST', '/v0/issue/incidents/', { name: 'False shop' });

  const desktop = await launch();
  await joinTeam(desktop, portal);
  const { page } = desktop;
  await page.goto(`app://watchfloor/servicerequests?alert=${id}`);
  const modal = page.getByRole('dialog', { name: 'Alert' });
  await expect(modal.getByRole('heading', { name: 'False shop' })).toBeVisible();
  await expect(modal.getByRole('group', { name: /Triage|Actions/ })).toHaveCount(0);
  await page.keyboard.press('e');
  await expect(modal).not.toContainText('Resolved');

  await modal.getByRole('link', { name: 'Open as a page' }).click();
  await expect(page.getByRole('button', { name: 'Acknowledge' })).toBeVisible();
});
