import { catalogueFiles, idOf, pick, region } from './support/catalogues.ts';
import { expect, test } from './support/fixtures.ts';

test('an analyst creates, edits, grades and merges entries', async ({ launch, scratch }) => {
  const desktop = await launch();
  const { page } = desktop;
  const main = page.getByRole('main');
  const dialog = page.getByRole('dialog');
  const title = main.getByRole('heading', { level: 1 });
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const field = (label: string) => dialog.getByLabel(label, { exact: true });
  const save = async () => {
    await press('Save');
    await expect(dialog).toBeHidden();
  };

  await main.waitFor();
  const files = catalogueFiles(scratch);
  await desktop.importFiles(...files);
  await desktop.api('profile', 'PUT', { industry_sectors: ['Health'] });
  const stoat = await idOf(desktop, 'threat_actors', 'Amber Stoat');
  const heron = await idOf(desktop, 'threat_actors', 'Slate Heron');

  await test.step('what was not assessed is filled in, and nothing else is sent', async () => {
    await desktop.goTo(`/catalogs/threatactors/entity/${stoat}`);
    await expect(region(main, 'Details')).toContainText('CapabilityNot assessed');
    await press('Edit…');
    await field('Capability').selectOption('High');
    await pick(page, 'Sponsoring Country', 'Norw', /^Norway/);
    await pick(page, 'Targeted sectors', 'Health', /^Health/);
    await pick(page, 'Personas', 'stoat_admin', 'Add "stoat_admin"');
    const sent = page.waitForRequest((request) => request.method() === 'PATCH');
    await save();
    const changed = Object.keys((await sent).postDataJSON()).toSorted();
    expect(changed).toEqual(['industries', 'locations', 'personas', 'threat_actor_capability']);
    await expect(main.getByTitle('Capability 3 of 4')).toHaveText('High');
    await expect(region(main, 'Details')).toContainText('Sponsoring CountryNorway');
    await expect(region(main, 'Your Relevancy')).toContainText('Health stated by a source');
    await expect(region(main, 'Your Relevancy')).not.toContainText('Norway');
  });

  await test.step('a persona has a page that leads back to its actor', async () => {
    await region(main, 'Personas').getByRole('button', { name: 'stoat_admin' }).click();
    await page.getByRole('link', { name: 'See more' }).click();
    await expect(title).toHaveText('stoat_admin');
    await expect(region(main, 'Persona of')).toContainText('Amber Stoat');
  });

  await test.step("another's change is pointed out before it is saved over", async () => {
    await desktop.goTo(`/catalogs/threatactors/entity/${heron}`);
    await press('Edit…');
    await field('Intent').fill('Theft of research');
    await desktop.api(`catalog/threat_actors/${heron}`, 'PATCH', {
      threat_actor_motivation: 'Pay',
    });
    await press('Save');
    await expect(dialog).toContainText('This entry changed while you were editing it');
    await save();
    await expect(region(main, 'Details')).toContainText('IntentTheft of researchMotivationPay');
  });

  await test.step('a merge shows who asserted each name, and can be undone', async () => {
    await press('Merge…');
    await pick(page, 'The same as', 'Group 77', /^Amber Stoat/);
    await press('Merge');
    const survivor = new RegExp(`/entity/${Math.min(stoat, heron)}$`);
    await expect(dialog).toBeHidden();
    await desktop.goTo(`/catalogs/threatactors/entity/${Math.max(stoat, heron)}`);
    await expect(page).toHaveURL(survivor);
    await main.getByRole('tab', { name: 'Who says what' }).click();
    await expect(main.getByRole('row', { name: 'Group 77 MITRE ATT&CK' })).toBeVisible();
    const part = main.getByRole('article', { name: 'Slate Heron' });
    await part.getByRole('button', { name: 'Separate' }).click();
    await expect(main.getByRole('article')).toHaveCount(1);
    expect(await desktop.total('catalog/threat_actors', 'aliases:"Group 77"')).toBe(2);
  });

  await test.step('a source is graded, and keeps its grade through an import', async () => {
    await desktop.goTo('/catalogs/sources');
    await main.getByText('ransomware.live', { exact: true }).click();
    await page.getByRole('link', { name: 'See more' }).click();
    await press('Edit…');
    await field('Source Reliability Score').selectOption('C - Fairly reliable');
    await field('Default TLP').selectOption('GREEN');
    await save();
    await desktop.importFiles(...files);
    await desktop.goTo('/catalogs/sources');
    await expect(main.getByText('TLP:GREEN')).toBeVisible();
    await main.getByRole('img', { name: 'Source reliability C' }).hover();
    await expect(page.getByText('Source reliability C: Fairly reliable')).toBeVisible();
  });

  await test.step('a new entry is checked, and is not lost by a slip', async () => {
    await desktop.menuEntry('Vulnerabilities').last().click();
    await expect(title).toHaveText('Vulnerabilities');
    await press('New entry…');
    await field('CVSS 3 score').fill('11');
    await press('Save');
    await expect(dialog).toContainText('Required');
    await expect(dialog).toContainText('A score runs from 0.0 to 10.0');
    await press('Cancel');
    await press('Keep writing');
    await field('CVSS 3 score').fill('7.5');
    await field('ID').fill('CVE-2026-90001');
    await press('Save');
    await expect(dialog).toContainText('"CVE-2026-90001" is already in this catalogue');
    await field('ID').fill('CVE-2026-90003');
    await field('Disclosed Date').fill('2026-05-04');
    await save();
    await expect(title).toHaveText('CVE-2026-90003');
    await expect(region(main, 'Risk')).toContainText('7.5, version 3, scored by Analyst');
    await expect(region(main, 'Details')).toContainText('Disclosed Date4 May 2026');
  });
});
