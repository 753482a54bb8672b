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
    await page.getByRole('link', { name: 'Identity Panel' }).click();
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
    await page.getByRole('link', { name: 'Attack Surface' }).click();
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
});
