import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { kevEntry, kevRelease, victim } from '../support/invented-data.ts';
import { seriousFaults } from './support/accessibility.ts';
import { expect, test } from './support/fixtures.ts';

const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000).toISOString();
const CVE = 'CVE-2026-90001';

const FILES = {
  victims: [
    victim('Harbour Clinic', { discovered: daysAgo(10) }),
    victim('Moor Surgery', { discovered: daysAgo(100), country: 'UK', group: 'palefox' }),
    victim('Pampas Mills', { discovered: daysAgo(10), country: 'BR', activity: 'Manufacturing' }),
    victim('Nowhere Ltd', { discovered: daysAgo(10), country: '', activity: 'Not Found' }),
    victim('Old Hospice', { discovered: '2020-03-05 10:00:00' }),
  ],
  kev: kevRelease([
    kevEntry('CVE-2026-90002'),
    kevEntry(CVE, { knownRansomwareCampaignUse: 'Known' }),
  ]),
};

test('the marks and counts of the four modules lead to their records', async ({
  launch,
  photograph,
  scratch,
}) => {
  const desktop = await launch();
  const { page } = desktop;
  const main = page.getByRole('main');
  const link = (name: string | RegExp) => main.getByRole('link', { name, exact: true });
  const choose = (name: string) => main.getByRole('radio', { name }).click();
  const open = (name: string) => desktop.menuEntry(name).first().click();
  const inspect = async (name: string) => {
    await photograph(page, name);
    expect(await seriousFaults(page)).toEqual([]);
  };

  await page.getByRole('heading', { name: 'Welcome to Watchfloor' }).waitFor();
  const files = Object.entries(FILES).map(([name, content]) => {
    const file = path.join(scratch, `${name}.json`);
    writeFileSync(file, JSON.stringify(content));
    return file;
  });
  await desktop.importFiles(...files);
  const profile = { industry_sectors: ['Health'], technologies: ['Bastionware'] };
  await desktop.api('profile', 'PUT', { ...profile, alerts_since: null });
  await desktop.resize(1280, 720);

  await test.step('the dashboard leads to the queue, and to the evidence about an actor', async () => {
    await desktop.goTo('/');
    await expect(link('2 leak-site victims')).toBeVisible();
    await expect(main.getByRole('group', { name: 'Source health' })).toContainText(
      'Nothing new arrives',
    );
    await inspect('dashboard');
    await link('Severe and unassigned 2').click();
    await expect(page.getByRole('option', { name: /CVE-2026/ })).toHaveCount(2);
    await open('Dashboard');
    await link('2 leak-site victims').click();
    await expect(main.getByRole('article')).toHaveCount(2);
  });

  await test.step('a search opens in Analytics, where a facet narrows it', async () => {
    await main.getByRole('button', { name: 'Open in Analytics' }).click();
    await expect(main.getByRole('status')).toHaveText('2 signals, newest first');
    await main.getByLabel('Query').fill('mills OR clinic');
    await page.keyboard.press('Enter');
    await link('Brazil: 1 signal').click();
    await expect(main.getByRole('article')).toHaveText([/Pampas Mills/]);
    await page.reload();
    await expect(main.getByRole('group', { name: 'Narrowed to' })).toHaveText('Location: Brazil');
    await expect(main.getByRole('figure', { name: /^Signals by day/ })).toBeVisible();
    await desktop.setTheme('dark');
    await inspect('analytics');
  });

  await test.step("the spec's addresses open Analytics on signals", async () => {
    const [signal] = (await desktop.api('signals/?filter=hospice')).data;
    await desktop.goTo(`/cluster/urn:cluster:${signal.id}`);
    await expect(main.getByLabel('Query')).toHaveValue(`id:${signal.id}`);
    await expect(main.getByRole('article')).toHaveText([/Old Hospice/]);
    await desktop.goTo('/analytics?query[raw]=hospice&tab=Signals&timeframe=last7d');
    await main.getByRole('button', { name: 'Show all time' }).click();
    await expect(main.getByRole('article')).toHaveText([/Old Hospice/]);
  });

  await test.step('each ransomware mark lists its victims', async () => {
    const victims = main.getByRole('table', { name: 'Victims' }).getByRole('link');
    await open('Ransomware');
    await expect(link('4 victims')).toBeVisible();
    await expect(link('Brazil: 1 victim')).toBeVisible();
    await inspect('ransomware');
    await link('United Kingdom: 2 victims').click();
    await expect(victims).toHaveText(['Harbour Clinic', 'Moor Surgery']);
    await inspect('victims');
    await choose('Charts');
    await link('palefox: 1 victim').click();
    await expect(victims).toHaveText(['Moor Surgery']);
    await main.getByRole('button', { name: 'Clear all' }).click();
    await choose('Charts');
    await main.getByRole('figure', { name: 'Countries' }).getByText('1 victim').click();
    await expect(victims).toHaveText(['Nowhere Ltd']);

    await open('Ransomware');
    await main.getByText('Matches Your Relevancy').click();
    await expect(link('2 victims')).toBeVisible();
    await main.getByRole('searchbox').fill('hospice');
    await main.getByRole('button', { name: 'Show all time' }).click();
    await link('1 victim').click();
    await expect(victims).toHaveText(['Old Hospice']);
  });

  await test.step('a ranked CVE gives its reasons, and leads to its alert and its entry', async () => {
    await desktop.setTheme('light');
    await open('Vulnerabilities');
    const first = main.getByRole('row').nth(1);
    await expect(first).toContainText(/^50\.0.*Known exploited \+40Used by ransomware \+10/);
    await inspect('vulnerabilities');
    await first.getByRole('link', { name: /^New #/ }).click();
    await expect(page.getByRole('dialog')).toContainText(CVE);
    await page.keyboard.press('Escape');
    await choose('Alerts');
    await page.getByRole('option', { name: 'CVE-2026-90002' }).click();
    await expect(page).toHaveURL(/\/vulnerabilities\/alert\/issue\/\d+$/);
    await choose('Ranking');
    await link(CVE).click();
    await main.getByRole('button', { name: 'Open in Analytics' }).click();
    await expect(main.getByLabel('Query')).toHaveValue(/^vulnerabilities\.id:\d+$/);
  });

  await test.step('an address with a filter of the queue still opens vulnerability alerts', async () => {
    await desktop.goTo('/vulnerabilities?priority=critical');
    await expect(page.getByRole('option', { name: /CVE-2026/ })).toHaveText([new RegExp(CVE)]);
  });
});
