import { seriousFaults } from './support/accessibility.ts';
import { expect, test } from './support/fixtures.ts';

test('leaked accounts and assets lead from a count to a record and its alert', async ({
  launch,
  photograph,
}) => {
  const desktop = await launch();
  await desktop.openSample();
  await desktop.resize(1280, 720);
  const { page } = desktop;
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();

  await test.step('a reset moves an account out of the exposed ones', async () => {
    await desktop.menuEntry('Identity Panel').click();
    await expect(page.getByText('payroll')).toBeVisible();
    await photograph(page, 'identities');
    await press('5 Exposed');
    await expect(page.getByText('payroll')).toBeHidden();
    await page.getByText('it.admin').click();
    const identity = page.getByRole('article', { name: 'Identity' });
    await expect(identity.getByRole('table', { name: 'Leaks' })).toContainText(
      'hxxps://vpn.larkfield[.]example/login',
    );
    await expect(identity.getByRole('table', { name: 'Alerts' })).toContainText('Critical');
    await desktop.setTheme('dark');
    await photograph(page, 'identity');
    expect(await seriousFaults(page)).toEqual([]);
    await press('Mark password reset');
    await expect(page.getByRole('button', { name: '4 Exposed' })).toBeVisible();
    await expect(identity).toContainText('marked by Owner');
  });

  await test.step('an asset says how sure each CVE is', async () => {
    await desktop.menuEntry('Attack Surface').click();
    await expect(page.getByText('3389/tcp opened')).toBeVisible();
    await photograph(page, 'assets');
    await press('2 With CVEs');
    await page.getByText('files.larkfield').click();
    const asset = page.getByRole('article', { name: 'Asset' });
    await expect(asset.getByRole('table', { name: 'CVEs' })).toContainText(
      'Likely: the scan states it',
    );
    await desktop.setTheme('light');
    await photograph(page, 'asset');
    expect(await seriousFaults(page)).toEqual([]);
    await asset.getByRole('link', { name: 'is vulnerable to CVE-2099-1010' }).click();
    await expect(page.getByRole('article', { name: 'Ticket' })).toContainText('known exploited');
    await photograph(page, 'asset-alert');
  });

  await test.step('an alert leads back to its asset or account', async () => {
    const overview = page.getByRole('region', { name: 'Overview' });
    await overview.getByRole('link', { name: 'files.larkfield[.]example' }).click();
    await expect(page.getByRole('article', { name: 'Ticket' })).toBeHidden();
    await expect(page.getByRole('article', { name: 'Asset' })).toContainText('files.larkfield');
    await desktop.openQueue();
    await page.getByRole('option', { name: 'Credentials of it.admin' }).first().click();
    await overview.getByRole('link', { name: 'it.admin' }).click();
    await expect(page.getByRole('article', { name: 'Identity' })).toContainText('it.admin');
  });

  await test.step('an entry that is opened from a leak-site claim has no "See more"', async () => {
    const seeMore = page.getByRole('link', { name: 'See more' });
    await desktop.goTo('/search?q=Cinderlock+category:ransomware&tab=signals');
    await page.getByRole('button', { name: 'Cinderlock', exact: true }).first().click();
    const drawer = page.getByRole('complementary', { name: 'Cinderlock' });
    await expect(drawer).toContainText('Your Relevancy');
    await expect(seeMore).toBeHidden();
    await drawer.getByRole('button', { name: 'United Kingdom' }).first().click();
    await expect(seeMore).toBeVisible();
  });

  await test.step('a takedown that was sent as a service request is among the takedowns', async () => {
    const asked = { name: 'Takedown of a false page', description: 'From a script' };
    const { id } = await desktop.api('issue/rfis', 'POST', asked);
    const row = page.getByRole('option', { name: asked.name });
    await desktop.goTo(`/servicerequests/alert/issue/${id}`);
    await expect(
      page.getByRole('listbox', { name: 'Takedowns' }).filter({ has: row }),
    ).toBeVisible();
    await desktop.menuEntry('Service Requests').click();
    await expect(page.getByRole('listbox', { name: 'Requests' })).toBeVisible();
    await expect(row).toBeHidden();
  });

  await test.step('an analyst names the attack vector of a raw item', async () => {
    const [{ id }] = (await desktop.api('issue/raw_intel')).data;
    await desktop.goTo(`/raw_intel/${id}`);
    await page.getByLabel('Attack vector').fill('Email');
    await page.keyboard.press('Enter');
    await expect.poll(() => desktop.total('issue/raw_intel', 'attack_vector:Email')).toBe(1);
    await photograph(page, 'attack-vector');
  });
});
