import type { Page } from '@playwright/test';
import { ATTACK, hasRealData, KEV_2026, realFile, VICTIMS } from '../support/real-data.ts';
import { expect, test } from './support/fixtures.ts';

const PAY_URL = 'https://pay.example/a/b?x=1&y=2#z';
const HOSTILE_URL = 'https://signin.bad.example/reset';
const ALERTS = [
  { name: 'Beacon', description: 'Traffic to 2001:db8::7 at night' },
  { name: 'Payment page', iocs: PAY_URL },
  { name: 'Drop site', iocs: 'https://203.0.113.9/in\nbilling@shop.example' },
  { name: `Reset at ${HOSTILE_URL}`, description: `Staff were sent to ${HOSTILE_URL} today` },
  { name: '发现钓鱼网站' },
];

function searchPage(page: Page) {
  const box = page.getByRole('textbox', { name: 'Search', exact: true });
  return {
    box,
    hits: page.getByRole('list', { name: 'Results' }).getByRole('listitem'),
    openTab: page.getByRole('tab', { selected: true }),
    tab: (label: string) => page.getByRole('tab', { name: label }),
    button: (name: string) => page.getByRole('button', { name, exact: true }),
    parameters: () => Object.fromEntries(new URL(page.url()).searchParams),
    highlights: () => page.evaluate(`[...(CSS.highlights.get('search-match') ?? [])].map(String)`),
    search: async (q: string) => {
      await box.fill(q);
      await box.press('Enter');
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(`Showing Results for: ${q}`);
    },
  };
}

/** How far the second tab lies below the first. */
async function tabDrop(page: Page) {
  const first = await page.getByRole('tab').nth(0).boundingBox();
  const second = await page.getByRole('tab').nth(1).boundingBox();
  return first && second && second.y - first.y;
}

test('pasted values are found, stay inert, and can be saved', async ({ launch, photograph }) => {
  const desktop = await launch();
  const { page } = desktop;
  const { box, hits, openTab, tab, button, search, highlights } = searchPage(page);
  await desktop.goTo('/search');
  for (const alert of ALERTS) await desktop.api('issue/incidents/', 'POST', alert);

  await test.step('the keyboard reaches the box', async () => {
    await expect(
      page.getByRole('heading', { name: 'Find what you are looking for' }),
    ).toBeVisible();
    await page.keyboard.press('ControlOrMeta+k');
    await expect(box).toBeFocused();
  });

  await test.step('colons and slashes survive back, forward and reload', async () => {
    await search('2001:db8::7');
    await expect(openTab).toHaveText('Alerts 1');
    await expect(hits).toHaveText([/Beacon/]);
    await search(PAY_URL);
    await expect(hits).toHaveText([/Payment page/]);
    await button('Back').click();
    await expect(box).toHaveValue('2001:db8::7');
    await expect(hits).toHaveText([/Beacon/]);
    await button('Forward').click();
    await expect(box).toHaveValue(PAY_URL);
    await page.reload();
    await expect(box).toHaveValue(PAY_URL);
    await expect(hits).toHaveText([/Payment page/]);
  });

  await test.step('defanged values and Chinese words are found and highlighted', async () => {
    await search('hxxps://203.0.113[.]9/in');
    await expect(hits).toHaveText([/Drop site.*Indicator: hxxps:\/\/203\.0\.113\[\.\]9\/in/]);
    await expect.poll(highlights).toEqual(['hxxps://203.0.113[.]9/in']);
    await search('billing[at]shop[.]example');
    await expect(hits).toHaveText([/Drop site/]);
    await expect.poll(highlights).toEqual(['billing@shop[.]example']);
    await search('钓鱼');
    await expect.poll(highlights).toEqual(['钓鱼']);
  });

  await test.step('a hostile URL is defanged, and is neither linked nor fetched', async () => {
    const requests: string[] = [];
    page.on('request', (request) => requests.push(new URL(request.url()).protocol));
    await search('staff');
    await expect(hits).toContainText(['Reset at hxxps://signin.bad[.]example/reset']);
    expect(await hits.innerHTML()).not.toContain('bad.example');
    await hits.getByRole('link').click();
    await expect(page.getByRole('article', { name: 'Ticket' })).toBeVisible();
    expect(new Set(requests)).toEqual(new Set(['app:']));
  });

  await test.step('a query that cannot match says why', async () => {
    const panel = page.getByRole('tabpanel');
    await search('colour:red');
    await expect(panel).toContainText("Your search didn't match any results");
    await expect(panel).toContainText('No tab has a field called "colour"');
    await search('cvss3:high');
    await expect(panel).toContainText('"cvss3" takes a number, not "high".');
    await search('"payment page');
    await expect(page.getByText('It was searched for as plain text.')).toBeVisible();
    await expect(hits).toHaveText([/Payment page/]);
    await tab('IP Addresses').click();
    await expect(panel).toContainText('IP address search is experimental.');
    await photograph(page, 'no-results');
    await button('Alerts (1)').click();
  });

  await test.step('a search is saved, renamed, opened and deleted', async () => {
    await search('beacon');
    await button('Timeframe').click();
    await photograph(page, 'timeframe');
    await page.getByRole('option', { name: 'Last 7 days' }).click();
    await button('Save search').click();
    await page.getByLabel('Name', { exact: true }).fill('Night traffic');
    await button('Save').click();
    await expect(page.getByText('Saved.')).toBeVisible();
    const savedUrl = page.url();

    await desktop.goTo('/search');
    await button('Rename Night traffic').click();
    await page.getByLabel('Name', { exact: true }).fill('Beacons');
    await button('Rename').click();
    await expect(button('Rename')).toBeHidden();
    await photograph(page, 'saved');
    await page.getByRole('link', { name: 'Beacons' }).click();
    await expect(hits).toHaveText([/Beacon/]);
    expect(page.url()).toBe(savedUrl);

    await button('Back').click();
    await button('Delete Beacons').click();
    await button('Delete').click();
    await expect(page.getByRole('region', { name: 'Saved searches' })).toContainText('None yet');
  });
});

test('real intelligence is searched, filtered and paged', async ({ launch, photograph }) => {
  test.skip(!hasRealData, 'needs the real data');
  const desktop = await launch();
  const { page } = desktop;
  const { hits, openTab, tab, button, search, parameters } = searchPage(page);
  await desktop.goTo('/search');
  await desktop.importFiles(ATTACK, KEV_2026, VICTIMS, realFile('misp-eset'), realFile('feeds'));
  await desktop.goTo('/search');
  await desktop.resize(1280, 720);

  async function choose(filter: string, typed: string, name: string) {
    await button(filter).click();
    await page.getByLabel(`Find ${filter}`).fill(typed);
    await photograph(page, `choosing-${typed}`);
    await page.getByRole('option', { name, exact: true }).click();
  }

  await test.step('an alias leads to its actor, which opens in the drawer', async () => {
    await search('cozy bear');
    await tab('Vulnerabilities').click();
    await expect(page.getByRole('tab')).toHaveCount(12);
    await button('APT29 in Threat Actors').click();
    await expect(hits.first()).toContainText('Alias: Cozy Bear');
    await photograph(page, 'alias');
    await hits.getByRole('button', { name: 'APT29', exact: true }).click();
    await expect(page.getByRole('complementary', { name: 'APT29' })).toBeVisible();
    await button('Back').click();
    await button('All related to APT29').click();
    await tab('Malware Kits').click();
    await expect(hits).toHaveCount(10);
  });

  await test.step('a filter resets the page, and leaves the URL when it is cleared', async () => {
    await desktop.goTo('/search?q=category:ransomware&tab=signals');
    await expect(hits).toHaveCount(10);
    await button('Next page').click();
    await expect(page.getByRole('navigation', { name: 'Pages' })).toContainText('11–20 of');
    expect(parameters().p).toBe('1');
    await choose('Location', 'UK', 'United Kingdom');
    await expect(openTab).toHaveText('Signals 67');
    expect(Object.keys(parameters())).toEqual(['q', 'tab', 'locations']);
    await desktop.setTheme('dark');
    await photograph(page, 'filtered-dark');
    await button('Clear filters').click();
    await expect.poll(parameters).toEqual({ q: 'category:ransomware', tab: 'signals' });
    await choose('Industry', 'healthcare', 'Health');
    await expect(openTab).toHaveText('Signals 151');
  });

  await test.step('an industry redirects to its search', async () => {
    const { industries } = parameters();
    await desktop.goTo(`/industry/${industries}`);
    await expect.poll(parameters).toEqual({ q: `industries.id:${industries}` });
    await expect(tab('Signals')).toHaveText(/Signals [1-9]/);
  });

  await test.step('a report is found by one of its indicators', async () => {
    const [report] = (await desktop.api('issue/raw_intel/?filter=indicators.type:sha1')).data;
    const [hash] = /^[\da-f]{40}$/im.exec(report.iocs) ?? [];
    await desktop.goTo(`/search?q=${hash}`);
    await expect(openTab).toContainText('Raw Intelligence');
    await expect(hits.first()).toContainText('Indicator:');
    await photograph(page, 'report-dark');
  });

  await test.step('the tabs lie flat in a narrow window', async () => {
    await desktop.goTo('/search?q=fortinet&tab=vulnerabilities');
    await expect(hits).toHaveCount(10);
    expect(await tabDrop(page)).toBeGreaterThan(0);
    await photograph(page, 'vulnerabilities-dark');
    await desktop.resize(960, 720);
    await expect.poll(() => tabDrop(page)).toBe(0);
    await photograph(page, 'narrow');
  });
});
