import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from './support/fixtures.ts';

const FILES = {
  'note.txt':
    '2026-03-04: Invoice lures\n\nIndicators:\n- hxxps://203.0.113[.]9/in\n- cdn.payroll[.]zip',
  'vpn.txt': '203.0.113.0/24\n',
  'dyn.json': JSON.stringify({ name: 'Dynamic DNS', type: 'hostname', list: ['.dyn.example'] }),
};
const PASTE = 'See https://203.0.113.9/in, a.dyn.example, 10.0.0.8, payroll.zip and loader.dll';

test('pasted text shows each indicator, its context and its records', async ({
  launch,
  scratch,
  photograph,
}) => {
  const files = Object.entries(FILES).map(([name, text]) => {
    writeFileSync(path.join(scratch, name), text);
    return path.join(scratch, name);
  });
  const desktop = await launch({ args: files });
  const { page } = desktop;
  await desktop.untilIdle();
  await desktop.goTo('/lookup');
  const box = page.getByRole('textbox', { name: 'Text to look up' });
  const results = page.getByRole('region', { name: 'Results' });
  const rows = results.getByRole('listitem');
  await expect(results).toContainText('Paste anything');

  await test.step('a paste is looked up at once, and shown defanged', async () => {
    await desktop.app.evaluate(({ clipboard }, text) => clipboard.writeText(text), PASTE);
    await box.press('ControlOrMeta+v');
    await expect(rows).toHaveText([
      /^URLhxxps:\/\/203\.0\.113\[\.\]9\/in.*VPN: vpn.*Seen in 1 record.*Invoice lures/,
      /^Domain.*Dynamic DNS.*Not seen$/,
      /^IPv4.*Private/,
      /^File name.*Not seenAmbiguous/,
      /^File nameloader\[\.\]dllNot seen$/,
    ]);
  });

  await test.step('the choice for an ambiguous name changes its hits, and survives a reload', async () => {
    await rows.nth(3).getByRole('radio', { name: 'Domain' }).click();
    await expect(rows.nth(3)).toHaveText(/^Domain.*Invoice lures/);
    await page.reload();
    await expect(rows.nth(3)).toHaveText(/^Domain.*Invoice lures/);
    await photograph(page, 'look-up');
    await results.getByText('Only those seen').click();
    await expect(rows).toHaveCount(2);
  });

  await test.step('a hit leads to its record, and back returns', async () => {
    await rows.first().getByRole('link', { name: 'Invoice lures' }).click();
    await expect(page).toHaveURL(/\/analytics\/intelligence\/raw\/issue\/\d+/);
    await expect(page.getByRole('heading', { name: 'Invoice lures' }).first()).toBeVisible();
    await page.goBack();
    await expect(box).toHaveValue(PASTE);
  });

  await test.step('a long text stays out of the URL, yet back and forward reach it', async () => {
    await box.fill(Array.from({ length: 2000 }, (_, at) => `h${at}.example`).join(' '));
    await box.press('ControlOrMeta+Enter');
    await expect(results).toContainText('2,000 indicators');
    expect(page.url().length).toBeLessThan(100);
    await page.goBack();
    await expect(results).toContainText('5 indicators');
    await page.goForward();
    await expect(results).toContainText('2,000 indicators');
    await page.reload();
    await expect(results).toContainText('Paste the text again');
  });

  await box.fill('Nothing here');
  await page.getByRole('button', { name: 'Look up', exact: true }).click();
  await expect(results).toContainText('No indicators in this text');
});
