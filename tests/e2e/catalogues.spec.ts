import { catalogueFiles, idOf, region } from './support/catalogues.ts';
import { expect, test } from './support/fixtures.ts';

test('an analyst finds an entry and follows it to its records', async ({ launch, scratch }) => {
  const desktop = await launch();
  const { page } = desktop;
  const main = page.getByRole('main');
  const drawer = page.getByRole('complementary');
  const cell = (text: string) => main.getByText(text, { exact: true });
  // The catalogues come last in the menu, after the module that is also called Vulnerabilities.
  const open = (name: string) => desktop.menuEntry(name).last().click();

  await test.step('an empty catalogue says what fills it', async () => {
    await main.waitFor();
    await desktop.goTo('/catalogs/malwarekits');
    await expect(main).toContainText('Nothing in Malware Kits yet');
    await expect(main.getByRole('button', { name: 'Import files…' })).toBeVisible();
    await desktop.importFiles(...catalogueFiles(scratch));
    const profile = { locations: ['GB'], technologies: ['Bastionware'], alerts_since: null };
    await desktop.api('profile', 'PUT', profile);
    await desktop.untilIdle();
    await desktop.goTo('/catalogs');
  });

  await test.step('hovering fetches an entry before it is opened', async () => {
    const id = await idOf(desktop, 'threat_actors', 'Slate Heron');
    const fetched = page.waitForRequest(new RegExp(`/threat_actors/${id}\\?`));
    await cell('Slate Heron').hover();
    await fetched;
    await expect(drawer).toBeHidden();
  });

  await test.step('the keyboard opens a row, the most relevant being first', async () => {
    await cell('cinderlock').click();
    await expect(drawer).toHaveAccessibleName('cinderlock');
    await page.keyboard.press('Escape');
    await expect(drawer).toBeHidden();
    await page.keyboard.press('End');
    await page.keyboard.press('Enter');
    await expect(drawer).toHaveAccessibleName('Slate Heron');
    // The focus is still on the list if Escape comes quickly.
    await main.locator('.bp6-table-container').press('Escape');
    await expect(drawer).toBeHidden();
    await page.keyboard.press('Shift+Tab');
    await expect(main.locator('.bp6-table-container')).not.toBeFocused();
    await page.keyboard.press('Tab');
    await page.keyboard.press('ArrowUp');
    await page.keyboard.press('Enter');
    await expect(drawer).toHaveAccessibleName('Amber Stoat');
    await expect(main.locator('[data-selected=true]').first()).toHaveText('Amber Stoat');
  });

  await test.step('the drawer has its blocks in order, and defangs what it shows', async () => {
    const headings = drawer.getByRole('heading');
    await expect(headings).toHaveText(['Your Relevancy', 'Description', 'Details', 'Context']);
    await expect(region(drawer, 'Details').getByRole('term')).toHaveText([
      'Capability',
      'Intent',
      'Motivation',
      'Sponsoring Country',
      'Last Updated',
      'Technologies Affected',
    ]);
    const counts = region(drawer, 'Context').getByRole('button');
    await expect(counts).toHaveText(['ATT&CK 2', 'Malware Kits 1', 'Sources 1']);
    await expect(drawer).toContainText('Sends links to hxxps://signin');
    await page.keyboard.press('Escape');
  });

  await test.step('switches narrow the table, and are kept in the URL', async () => {
    await expect(main.getByLabel('Seen in reporting')).not.toBeChecked();
    await cell('Seen in reporting').click();
    await expect(main).toContainText("Your search didn't match any results");
    await page.goBack();
    await expect(cell('3 entries')).toBeVisible();
    await main.getByRole('radio', { name: 'Graphics' }).click();
    await expect(page).toHaveURL(/view=graphics/);
    await expect(main.getByRole('radiogroup', { name: 'Period' })).toBeVisible();
    await page.goBack();
  });

  await test.step("a count of victims leads to them, as does the group's page", async () => {
    await cell('cinderlock').click();
    await drawer.getByRole('link', { name: '2 leak-site victims' }).click();
    await expect(main.getByRole('article')).toHaveCount(2);
    await page.goBack();
    await page.getByRole('link', { name: 'See more' }).click();
    await expect(page).toHaveURL(/\/catalogs\/threatactors\/entity\/\d+$/);
    await main.getByRole('tab', { name: 'Signals 3' }).click();
    await expect(main.getByRole('article', { name: /Harbour Freight/ })).toBeVisible();
    await main.getByRole('tab', { name: 'Raw intelligence 0' }).click();
    await expect(main).toContainText('No raw intelligence');
  });

  await test.step('a place leads to a search', async () => {
    await main.getByRole('tab', { name: 'Summary' }).click();
    await main.getByRole('button', { name: 'Netherlands' }).click();
    await page.getByRole('link', { name: 'See more' }).click();
    await expect(page).toHaveURL(/\/search\?q=locations\.id/);
  });

  await test.step('a revoked technique is out of the way, and names its successor', async () => {
    await open('ATT&CK');
    await expect(cell('Lures › Parcel Notice')).toBeVisible();
    await expect(cell('T9001')).toBeHidden();
    await cell('Hide sub-techniques').click();
    await expect(cell('1 entry')).toBeVisible();
    await main.getByLabel('Status').selectOption('Revoked or deprecated');
    await cell('T9001').click();
    await expect(drawer).toContainText('This entry is revoked, and was replaced byT9002.001');
    await page.keyboard.press('Escape');
    await main.getByRole('radio', { name: 'Overview' }).click();
    await expect(page).toHaveURL(/view=overview/);
    await expect(main.getByLabel('Status')).toBeHidden();
  });

  await test.step('a vulnerability shows each score with its version and scorer', async () => {
    await open('Vulnerabilities');
    await expect(cell('9.1 v3.1 · Bastionware')).toBeVisible();
    await cell('CVE-2026-90002').click();
    await expect(region(drawer, 'Risk')).toContainText('8.7, version 4.0, scored by Bastionware');
    await expect(drawer).not.toContainText('Unknown Risk');
    await cell('CVE-2026-90001').click();
    const scores = drawer.getByRole('table', { name: 'CVSS scores' }).getByRole('row');
    await expect(scores).toContainText(['Score', '9.13.1Bastionware', '8.74.0Bastionware']);
    await expect(region(drawer, 'Risk')).toContainText('Known exploitedYes');
    await page.getByRole('link', { name: 'See more' }).click();
    await main.getByRole('tab', { name: 'Alerts 1' }).click();
    await main.getByRole('link', { name: /CVE-2026-90001/ }).click();
    await expect(page.getByRole('button', { name: 'Acknowledge' })).toBeVisible();
  });

  await test.step('every alias of a route reaches the detail page', async () => {
    const entries = [
      ['threat_actors', 'Amber Stoat', 'threatactors', 'threat_actor/entity'],
      ['threat_actors', 'Amber Stoat', 'threatactors', 'threatactors/provider'],
      ['threat_actors', 'Amber Stoat', 'threatactors', 'persona'],
      ['malware_kits', 'GlassMoth', 'malwarekits', 'malware_kit/entity'],
      ['attcks', 'Lures', 'attck', 'attck/attck'],
      ['sources', 'CISA KEV', 'sources', 'source/entity'],
      ['vulnerabilities', 'CVE-2026-90002', 'vulnerabilities', 'vulnerability/entity'],
    ] as const;
    for (const [catalogue, name, segment, alias] of entries) {
      const id = await idOf(desktop, catalogue, name);
      await desktop.goTo(`/catalogs/${alias}/${id}`);
      await expect(main.getByRole('heading', { level: 1 })).toHaveText(name);
      await expect(page).toHaveURL(new RegExp(`/catalogs/${segment}/entity/${id}$`));
    }
  });

  await test.step('an unknown id is said to be so, on the page and by the drawer', async () => {
    await desktop.goTo('/catalogs/sources/entity/nothing?entity=sources:999999');
    await expect(main).toContainText('Entry not found');
    await expect(page.getByRole('alert')).toContainText('There is no record 999999');
  });
});
