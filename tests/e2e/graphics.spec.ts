import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { attackDomain } from '../support/invented-attack.ts';
import { attackRelationship, kevEntry, kevRelease, victim } from '../support/invented-data.ts';
import type { Desktop } from './support/desktop.ts';
import { seriousFaults } from './support/accessibility.ts';
import { expect, test } from './support/fixtures.ts';

const DAY_MS = 86_400_000;
const recently = new Date(Date.now() - 40 * DAY_MS).toISOString();

const VICTIMS = [
  victim('Harbour Clinic', { discovered: recently }),
  victim('Moor Surgery', { discovered: recently, country: 'UK' }),
  victim('Pampas Mills', { discovered: recently, country: 'BR', activity: 'Manufacturing' }),
  victim('Nowhere Ltd', { discovered: recently, country: '', activity: 'Not Found' }),
  victim('Old Hospice', { discovered: '2020-03-05 10:00:00' }),
];
const KEV = kevRelease([kevEntry('CVE-2020-90001', { dateAdded: '2020-03-20' })]);

const FAIL_AGGREGATIONS = `
  window.realFetch = fetch.bind(window);
  window.fetch = async (url, init) =>
    url.includes('agg=') ? new Response('', { status: 500 }) : realFetch(url, init);`;

function enterprise() {
  const { object, tactic, technique, release } = attackDomain();
  const [access, evasion] = [tactic('TA9002', 'Getting In'), tactic('TA9001', 'Keeping Quiet')];
  const lure = technique('T9002', 'Lure', [access, evasion]);
  const letter = technique('T9002.001', 'Letter', [access, evasion]);
  const group = object('intrusion-set', 'G9001', 'Cinderlock');
  return release(
    [access, evasion],
    lure,
    letter,
    group,
    technique('T9004', 'Hide', [evasion]),
    attackRelationship(letter, 'subtechnique-of', lure),
    attackRelationship(group, 'uses', letter),
  );
}

function ics() {
  const { tactic, technique, release } = attackDomain('ics-attack');
  const impair = tactic('TA9106', 'Impair Control');
  return release([impair], technique('T0900', 'Open Valve', [impair]));
}

async function importInvented(desktop: Desktop, folder: string, ...contents: object[]) {
  const files = contents.map((content, index) => {
    const file = path.join(folder, `invented-${index}.json`);
    writeFileSync(file, JSON.stringify(content));
    return file;
  });
  await desktop.page.getByRole('heading', { name: 'Welcome to Watchfloor' }).waitFor();
  await desktop.importFiles(...files);
}

test('charts count by the date of the event, and lead to their records', async ({
  launch,
  photograph,
  scratch,
}) => {
  const desktop = await launch();
  const { page } = desktop;
  await importInvented(desktop, scratch, VICTIMS, KEV, enterprise());
  const claims = page.getByRole('region', { name: 'Leak-site claims' });
  const chart = (name: string) => claims.getByRole('figure', { name, exact: true });
  const listedTotal = async () => {
    await expect(page).toHaveURL(/\/search\?.*tab=signals/);
    const total = await desktop.total('signals', new URL(page.url()).searchParams.get('q') ?? '');
    await page.goBack();
    return total;
  };

  await test.step('the last year leaves out an old claim, and says what lacks a field', async () => {
    await desktop.goTo('/catalogs/threatactors?view=graphics');
    await expect(claims).toContainText('4 claims in the last year');
    await expect(chart('Victim locations')).toContainText(/Newest: .*1 claim with no location/);
    await expect(chart('Victim locations').locator('svg path').first()).toBeAttached();
    await photograph(page, 'actors');
    expect(await seriousFaults(page, 'figure')).toEqual([]);
  });

  await test.step('a count is a link that the keyboard follows', async () => {
    await claims.getByRole('link', { name: 'United Kingdom: 2 claims' }).press('Enter');
    await expect(page.getByText('Moor Surgery').first()).toBeVisible();
    expect(await listedTotal()).toBe(2);
    await chart('Industries by month').getByText('Counts by month').press('Enter');
    await claims.getByRole('link', { name: /^Health, .*: 2 claims/ }).press('Enter');
    expect(await listedTotal()).toBe(2);
  });

  await test.step('a drawn mark has a tooltip, and leads to the same records', async () => {
    const bar = chart('Industries by month').locator('svg path[fill="#2d72d2" i]').first();
    await desktop.setTheme('light');
    await bar.hover();
    await expect(chart('Industries by month').locator('svg')).toContainText(/Health, .*: 2/);
    await page.mouse.down();
    await page.mouse.up();
    expect(await listedTotal()).toBe(2);
  });

  await test.step("a name opens the drawer, and an entry's page has its own charts", async () => {
    await chart('Top threat actors').getByRole('button', { name: 'Cinderlock' }).click();
    await page.getByRole('link', { name: 'See more' }).click();
    await page.getByRole('tab', { name: 'Graphics' }).click();
    await expect(chart('Industries').getByRole('link', { name: 'Health: 2 claims' })).toBeVisible();
    await expect(page.getByRole('link', { name: 'Getting In: 1 technique' })).toBeVisible();
  });

  await test.step('a search narrows the charts of linked records too', async () => {
    await desktop.goTo('/catalogs/attck?view=graphics&q=Letter');
    await expect(page.getByRole('link', { name: 'Letter: 1 actor' })).toBeVisible();
    await desktop.goTo('/catalogs/attck?view=graphics&q=Hide');
    await expect(page.getByRole('link', { name: 'Keeping Quiet: 1 technique' })).toBeVisible();
    await expect(page.getByRole('region', { name: 'Threat actors that use them' })).toHaveCount(0);
  });

  await test.step('an empty period offers all time, which is kept in the URL', async () => {
    await desktop.goTo('/catalogs/vulnerabilities?view=graphics');
    const exploited = page.getByRole('region', { name: 'Added to the known-exploited list' });
    await expect(exploited).toContainText('the newest is from 20 Mar 2020');
    await exploited.getByRole('button', { name: 'Show all time' }).click();
    await expect(page).toHaveURL(/period=all/);
    await exploited.getByRole('link', { name: 'High: 1 vulnerability' }).click();
    await expect(page.getByText('CVE-2020-90001').first()).toBeVisible();
  });

  await test.step("when all of an entry's counts fail it says so, and can retry", async () => {
    const [{ id }] = (await desktop.api('catalog/attcks/?filter=Letter')).data;
    await page.addInitScript(FAIL_AGGREGATIONS);
    await desktop.goTo(`/catalogs/attck/entity/${id}?tab=graphics`);
    await expect(page.getByText('Failed to fetch attcks entity')).toBeVisible();
    await page.evaluate('window.fetch = window.realFetch; undefined');
    await page.getByRole('button', { name: 'Retry' }).click();
    await expect(page.getByRole('region', { name: 'Threat actors that use it' })).toBeVisible();
  });
});

test('the ATT&CK overview shows heat by domain, and exports it as a layer', async ({
  launch,
  photograph,
  scratch,
}) => {
  const desktop = await launch();
  const { page } = desktop;
  await importInvented(desktop, scratch, VICTIMS, enterprise(), ics());
  await desktop.api('profile', 'PUT', { industry_sectors: ['Health'] });
  await desktop.goTo('/catalogs/attck?view=overview');
  const matrix = page.getByRole('group', { name: 'Matrix' });
  const access = matrix.getByRole('region', { name: 'Getting In' });

  await test.step('columns are in the order of the data, and a cold matrix says why', async () => {
    await expect(matrix.getByRole('heading')).toHaveText(['Getting In', 'Keeping Quiet']);
    await expect(page.getByRole('note', { name: 'Legend' })).toContainText('No report cites');
  });

  await test.step('a technique expands in one column only, and opens the drawer', async () => {
    await page.getByRole('radio', { name: 'Actors relevant to me' }).click();
    await access.getByRole('button', { name: '1 sub-technique of Lure' }).click();
    await expect(matrix.getByRole('link', { name: 'Letter: 1 relevant actor' })).toHaveCount(1);
    await photograph(page, 'matrix');
    expect(await seriousFaults(page, '[aria-label="Matrix"]')).toEqual([]);
    await access.getByRole('button', { name: 'Lure T9002' }).press('ArrowRight');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('complementary', { name: 'Hide' })).toBeVisible();
    await page.goBack();
  });

  await test.step('the layer holds the heat on screen', async () => {
    const file = path.join(scratch, 'layer.json');
    await desktop.saveTo(file);
    await page.getByRole('button', { name: 'Export Navigator layer…' }).click();
    await expect(page.getByText(`Saved ${file}`)).toBeVisible();
    expect(JSON.parse(readFileSync(file, 'utf8'))).toMatchObject({
      name: 'Enterprise: relevant actors',
      techniques: [{ techniqueID: 'T9002' }, { techniqueID: 'T9002.001' }],
    });
  });

  await test.step('a count lists its actors, and another domain has its own columns', async () => {
    await access.getByRole('link', { name: 'Lure: 1 relevant actor' }).click();
    await expect(page.getByText('1 entry')).toBeVisible();
    await page.goBack();
    await expect(access.getByRole('button', { name: 'Letter T9002.001' })).toBeVisible();
    await page.getByRole('radio', { name: 'ICS', exact: true }).click();
    await expect(matrix.getByRole('heading')).toHaveText(['Impair Control']);
  });
});
