import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { rawEvent, reportedCatalogue } from '../support/invented-reports.ts';
import type { Desktop } from './support/desktop.ts';
import { expect, test } from './support/fixtures.ts';

const INDEX = '/analytics/intelligence';

async function importAll(desktop: Desktop, folder: string, documents: object[]) {
  const files = documents.map((document, index) => {
    const file = path.join(folder, `${index}.json`);
    writeFileSync(file, JSON.stringify(document));
    return file;
  });
  await desktop.page.getByRole('heading', { name: 'Welcome to Watchfloor' }).waitFor();
  await desktop.importFiles(...files);
}

test('an analyst filters, reads, grades and promotes raw intelligence', async ({
  launch,
  photograph,
  scratch,
}) => {
  const desktop = await launch();
  const { page } = desktop;
  const Attribute = Array.from({ length: 3000 }, (_, index) => ({
    type: 'domain',
    value: `node${index}.bad.example`,
  }));
  await importAll(desktop, scratch, [
    reportedCatalogue,
    rawEvent(1, 'Phishing from https://signin.bad.example/reset'),
    rawEvent(2, 'A large botnet', { date: '2026-03-01', Attribute }),
  ]);
  const rows = page.getByRole('region', { name: 'Reports' }).getByRole('listitem');
  const report = page.getByRole('article', { name: 'Report', exact: true });

  await test.step('the filters are kept in the URL', async () => {
    await desktop.goTo(INDEX);
    await expect(page.getByText('No finished intelligence yet')).toBeVisible();
    await page.getByRole('radio', { name: 'Raw 2' }).click();
    await page.getByLabel('Category').selectOption('Botnet');
    await expect(page).toHaveURL(/tab=raw&category=Botnet/);
    await page.reload();
    await expect(rows).toHaveText([/A large botnet.*Harbour CERT.*3,000 indicators/]);
    await page.getByLabel('Published').selectOption('today');
    await page.getByRole('button', { name: 'Clear filters' }).click();
    await expect(rows).toHaveCount(2);
  });

  await test.step("each card shows its source's grade", async () => {
    const [{ sources }] = (await desktop.api('issue/raw_intel/')).data;
    await desktop.api(`catalog/sources/${sources[0].id}`, 'PATCH', { reliability: 'B' });
    await expect(rows.getByRole('img', { name: /Usually reliable/i })).toHaveCount(2);
  });

  await test.step('a selection is exported, and a change of filter drops it', async () => {
    const results = page.getByRole('group', { name: 'Results' });
    await rows.last().locator('label').click();
    await expect(results).toContainText('1 selected');
    const file = path.join(scratch, 'selection.txt');
    await desktop.saveTo(file);
    await results.getByRole('button', { name: 'Export' }).click();
    await page.getByRole('menuitem', { name: 'Plain indicators' }).click();
    await expect(page.getByText('Exported 1 record')).toBeVisible();
    expect(readFileSync(file, 'utf8')).toContain('node2999');
    expect(readFileSync(file, 'utf8')).not.toContain('gate1');
    await page.getByRole('button', { name: 'Unread' }).click();
    await expect(results).toContainText('2 reports');
  });

  await test.step('opening marks a report read, and it can be marked unread', async () => {
    await rows.first().getByRole('link').click();
    await expect(page.getByRole('radio', { name: 'Raw 1' })).toBeVisible();
    await expect(rows).toHaveCount(2);
    await report.getByRole('button', { name: 'Mark unread' }).click();
    await expect(page.getByRole('radio', { name: 'Raw 2' })).toBeVisible();
  });

  await test.step('a report with no text has an outline, and nothing in it is live', async () => {
    await expect(report.getByRole('heading', { level: 2 })).toHaveText(
      'Phishing from hxxps://signin.bad[.]example/reset',
    );
    await expect(report.getByRole('link')).toHaveCount(0);
    const outline = report.getByRole('region', { name: 'Outline' });
    await expect(outline).toContainText(/T9001 Old Lure\s*revoked, replaced by\s*T9002 New Lure/);
    await photograph(page, 'raw');
    await report.getByRole('button', { name: 'Original JSON' }).click();
    await expect(report.getByRole('region', { name: 'Original' })).toContainText('5e1f0000');
    await outline.getByRole('button', { name: 'Amber Stoat' }).click();
    await expect(page).toHaveURL(/entity=threat_actors/);
    await page.goBack();
  });

  await test.step('thousands of indicators are drawn a few at a time, and filtered', async () => {
    await page.getByRole('region', { name: 'Reports' }).press('j');
    const indicators = report.getByRole('region', { name: 'Indicators' }).getByRole('listitem');
    await expect(indicators.first()).toHaveAttribute('aria-setsize', '3000');
    expect(await indicators.count()).toBeLessThan(50);
    await report.getByLabel('Filter indicators').fill('node2999.bad[.]example');
    await expect(indicators).toHaveText([/Domain\s*node2999\.bad\[\.\]example\s*TLP:AMBER/]);
    await indicators.getByRole('button', { name: /^Look up/ }).click();
    await expect(page).toHaveURL(/\/lookup\?text=node2999\.bad\.example/);
    await page.goBack();
  });

  await test.step('it is graded and promoted', async () => {
    await report
      .getByRole('combobox', { name: 'Information reliability' })
      .selectOption({ index: 2 });
    await expect(rows.getByRole('img', { name: /reliability 2: Probably true/ })).toBeVisible();
    await report.getByRole('button', { name: 'Promote…' }).click();
    await page.getByRole('textbox', { name: 'Analyst note' }).fill('Seen on our network.');
    await page.getByRole('button', { name: 'Promote', exact: true }).click();
    await expect(page).toHaveURL(/finished\/issue\/\d+/);
    await expect(report).toContainText('Seen on our network.');
    await report.getByRole('link', { name: /A large botnet/ }).click();
    await expect(report.getByRole('button', { name: 'Open finished report' })).toBeVisible();
  });

  await test.step('an id of either kind, or an alias, leads to its page', async () => {
    for (const kind of ['finished', 'raw']) {
      const [{ id }] = (await desktop.api(`issue/${kind}_intel/`)).data;
      for (const route of ['issue', `${kind}_intel`]) {
        await desktop.goTo(`${INDEX}/${route}/${id}`);
        await expect(page).toHaveURL(`app://watchfloor${INDEX}/${kind}/issue/${id}`);
      }
    }
    for (const route of ['issue/999999', 'raw/issue/nonsense']) {
      await desktop.goTo(`${INDEX}/${route}`);
      await expect(page.getByText('Ticket not found')).toBeVisible();
    }
  });
});

test('an analyst writes a report and edits it', async ({ launch, photograph, scratch }) => {
  const desktop = await launch();
  const { page } = desktop;
  await importAll(desktop, scratch, [reportedCatalogue]);
  await desktop.goTo(INDEX);
  const form = page.getByRole('dialog');
  const report = page.getByRole('article', { name: 'Report', exact: true });
  const save = () => form.getByRole('button', { name: 'Save report' }).click();

  await test.step('a stray Escape or click loses nothing', async () => {
    await page.getByRole('button', { name: 'Write report' }).click();
    await form.getByLabel('Text', { exact: true }).fill('Invoices lead to a phishing page.');
    await page.mouse.click(3, 300);
    await form.getByLabel('Title').press('Escape');
    await page.getByRole('button', { name: 'Keep writing' }).click();
    // A question that faded out would take the focus back later, from whichever field had it.
    expect(await page.getByRole('alertdialog').count()).toBe(0);
    await expect(form.getByLabel('Title')).toBeFocused();
    await expect(form.getByLabel('Text', { exact: true })).toHaveValue(/^Invoices/);
  });

  await test.step('it needs a title, and its indicators are refanged', async () => {
    await save();
    await expect(form.getByRole('alert')).toHaveText('A report needs a title');
    await form.getByLabel('Title').fill('Invoice lures');
    await form
      .getByLabel('Indicators')
      .fill('hxxps://203.0.113[.]9/in billing[at]shop[.]example payroll.zip');
    await form.getByLabel(/payroll.* is a/).selectOption('filename');
    await expect(form).toContainText('Found 1 URL, 1 e-mail, 1 file name.');
    await form.getByLabel('Threat Actors').pressSequentially('slate');
    await page.getByRole('option', { name: /Slate Heron/ }).click();
    await photograph(page, 'form');
    await save();

    await expect(report).toContainText(/Phishing.*TLP:AMBER.*Invoice lures.*Slate Heron/);
    const [{ iocs }] = (await desktop.api('issue/finished_intel/')).data;
    expect(iocs).toBe('https://203.0.113.9/in\nbilling@shop.example\npayroll.zip');
  });

  await test.step("an edit warns of a colleague's, and then keeps both", async () => {
    await report.getByRole('button', { name: 'Edit' }).click();
    await expect(form.getByLabel('Indicators')).toHaveValue(/^hxxps:\/\/203\.0\.113\[\.\]9/);
    await form.getByLabel('Category').selectOption('Fraud');
    const [{ id }] = (await desktop.api('issue/finished_intel/')).data;
    await desktop.api(`issue/finished_intel/${id}`, 'PATCH', { name: 'Second wave' });
    await save();
    await expect(form.getByRole('alert')).toContainText('changed while you were editing');
    await save();
    await expect(form).toBeHidden();
    await expect(report).toContainText(/Fraud.*Second wave.*Slate Heron/);
    await photograph(page, 'finished');
  });
});
