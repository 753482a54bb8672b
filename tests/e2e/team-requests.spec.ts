import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { LIMITS } from '#shared/limits.ts';
import { expect, joinTeam, offlineStatus, test } from './support/team.ts';

test('a provider asks for a sub-client, is told of the reply, and answers it', async ({
  launch,
  portal,
  photograph,
  scratch,
}) => {
  await portal.addUser('admin@vendor.example', 'ROLE_ADMIN', 'Vendor');
  const admin = await portal.signIn('admin@vendor.example');
  const { data: clients } = await admin.call('GET', '/v0/admin/clients');
  const acme = clients.find(({ name }) => name === 'Acme');
  const shop = await admin.call('POST', '/v0/admin/clients', { name: 'Shop', parent_id: acme.id });
  await admin.call('POST', '/v0/admin/credits', { client_id: shop.id, amount: 1 });
  for (let count = 0; count < 52; count += 1) {
    const older = { description: `Older ${count}`, clients: [acme.id] };
    await admin.call('POST', count % 3 ? '/v0/issue/rfis' : '/v0/issue/support', older);
  }

  const desktop = await launch();
  await joinTeam(desktop, portal);
  await desktop.resize(1280, 720);
  await desktop.goTo('/servicerequests');
  const { page } = desktop;
  const form = page.getByRole('form', { name: 'Request' });
  const rows = page.getByRole('listbox').getByRole('option');
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const askForShop = async () => {
    await press('New request…');
    await form.getByLabel('Subject').selectOption('intelligence');
    await form.getByLabel('Due date').fill('2099-01-31');
    await form.getByLabel('Description').fill('Who copies our shop?');
    await form.getByLabel('Send As').selectOption({ label: 'Shop' });
  };

  await test.step('the two kinds are paged as one list', async () => {
    await expect(rows).toHaveCount(50);
    await press('Show more of 52');
    await expect(rows).toHaveCount(52);
    expect(new Set(await rows.allTextContents()).size).toBe(52);
  });

  await test.step("the largest attachment goes through, on the sub-client's last credit", async () => {
    await askForShop();
    await expect(form).toContainText('It costs 1 credit of the 1 available.');
    const file = path.join(scratch, 'a.har');
    writeFileSync(file, Buffer.alloc(LIMITS.attachmentBytes));
    await form.locator('[type=file]').setInputFiles(file);
    await expect(form).toContainText('a.har (25.0 MB)');
    await press('Send request');
    await expect(page.getByRole('article')).toContainText('a.har 25.0 MB');
  });

  await test.step('a reply is unread, and the answer hands the request back', async () => {
    await rows.nth(1).click();
    const [{ id }] = (await admin.call('GET', '/v0/issue/rfis?filter=clients.name:Shop')).data;
    const route = `/v0/issue/rfis/${id}`;
    await admin.call('PATCH', route, { status: 'approved' });
    await admin.call('PATCH', route, { status: 'In Progress' });
    await admin.call('PATCH', route, { status: 'Feedback', comment: 'Which shop?' });
    await page.getByLabel('Client').selectOption('Shop');
    await expect(rows).toHaveText([/Unread.*Feedback/]);
    await rows.click();
    await expect(rows).not.toContainText('Unread');
    await page.getByLabel('Comment', { exact: true }).fill('The web shop.');
    await photograph(page, 'feedback');
    await press('Send answer');
    await expect(rows).toContainText('In Progress');
  });

  await test.step('with no credit left the refusal says so, and the writing stays', async () => {
    await askForShop();
    await press('Send request');
    await expect(form.getByRole('alert')).toContainText('There are no credits left');
    await expect(form.getByLabel('Description')).toHaveValue('Who copies our shop?');
    await photograph(page, 'no-credits');
    await form.getByLabel('Description').press('Escape');
    await expect(page.getByRole('button', { name: 'Drafts (1)' })).toBeVisible();
  });

  await test.step('a missing module leads to the premium form, which goes to support', async () => {
    await admin.call('PATCH', `/v0/admin/clients/${acme.id}`, { modules: ['SERVICE_BASE'] });
    await desktop.goTo('/catalogs/threatactors');
    await press('Request access…');
    await expect(form.getByLabel('Description')).toHaveValue(/access to the premium module$/);
    await photograph(page, 'premium');
    await press('Send request');
    await expect.poll(() => desktop.total('issue/support', 'subject:premium')).toBe(1);
  });
});

test('a file that the portal refuses halfway gets its reason, and no outage', async ({
  launch,
  portal,
  photograph,
  scratch,
}) => {
  const file = path.join(scratch, 'vendors.csv');
  writeFileSync(file, Buffer.alloc(4 * LIMITS.attachmentBytes, 'Name\n'));
  const desktop = await launch();
  await joinTeam(desktop, portal);
  await desktop.menuEntry('Supply Chain').click();
  await desktop.page.getByLabel('Supplier list').setInputFiles(file);
  await expect(desktop.page.getByText('vendors.csv is over the limit of 25 MB')).toBeVisible();
  await photograph(desktop.page, 'refused');
  expect((await offlineStatus(desktop)).outage).toBeNull();
});
