import { seriousFaults } from './support/accessibility.ts';
import { expect, test } from './support/fixtures.ts';

test('an analyst follows suppliers, and writes a watch rule with a preview', async ({
  launch,
  photograph,
}) => {
  const desktop = await launch();
  await desktop.openSample();
  await desktop.resize(1280, 720);
  const { page } = desktop;
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const review = async (name: string) => {
    for (const theme of ['dark', 'light'] as const) {
      await desktop.setTheme(theme);
      await photograph(page, `${name}-${theme}`);
    }
    expect(await seriousFaults(page)).toEqual([]);
  };

  await test.step('a CSV file adds a supplier, whose claim is found', async () => {
    await desktop.menuEntry('Supply Chain').click();
    const buffer = Buffer.from('Vendor;Website\nOkuda Seiki;okudaseiki.example\n');
    await page
      .getByLabel('Supplier list')
      .setInputFiles({ name: 'vendors.csv', mimeType: 'text/csv', buffer });
    await expect(page.getByText('1 supplier added')).toBeVisible();
    await press('Done');
    await expect(page.getByRole('row', { name: 'Okuda Seiki' })).toContainText('1 alert');
    await review('suppliers');
  });

  await test.step("a supplier's page says why each finding matched, and outlasts a rename", async () => {
    await page.getByRole('link', { name: 'Pennywhistle Payroll', exact: true }).click();
    await expect(page.getByRole('table', { name: 'Breaches' })).toContainText(
      "the supplier's domain pennywhistle[.]example",
    );
    await page.getByRole('tab', { name: 'Mentions' }).click();
    await expect(page.getByRole('table', { name: 'Mentions' })).toContainText('Selling RDP access');
    await review('supplier');
    await press('Edit…');
    await page.getByLabel('Name', { exact: true }).fill('Pennywhistle');
    await press('Save');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Pennywhistle');
  });

  await test.step('a rule raises the alerts that its preview promised', async () => {
    await desktop.goTo('/settings/watch-rules');
    await press('New rule…');
    const preview = page.getByRole('region', { name: 'Preview' });
    await page.getByLabel('Name', { exact: true }).fill('A known broker');
    await page.getByLabel('Filter', { exact: true }).fill('writer:sivyi_krot');
    await expect(preview).toContainText('writer');
    await page.getByLabel('Filter', { exact: true }).fill('author:sivyi_krot');
    await expect(preview).toContainText('2 stored signals match. Saving raises 2 alerts.');
    await review('rule');
    await press('Save');
    const raised = page.getByRole('link', { name: '2 raised by A known broker' });
    await expect(raised).toBeVisible();
    await review('rules');
    await raised.click();
    await page.getByRole('option', { name: 'A known broker: UK payroll bureau' }).click();
    await expect(page.getByRole('article', { name: 'Ticket' })).toContainText('Selling RDP access');
    await photograph(page, 'alert');
  });
});
