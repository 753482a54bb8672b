import path from 'node:path';
import { LARKFIELD } from '../support/invented-hosts.ts';
import { RDAP_DOMAIN, RDAP_NETWORK, startRdap } from '../support/mock-rdap.ts';
import { startResolver } from '../support/mock-resolver.ts';
import { projectRoot } from '../support/real-data.ts';
import { expect, test } from './support/fixtures.ts';

test('a brand is edited with a preview, and its look-alike leads to a filled-in takedown', async ({
  launch,
  photograph,
}) => {
  const desktop = await launch();
  await desktop.importFiles(path.join(projectRoot, 'resources/sample/intelligence'));
  await desktop.api('profile', 'PUT', { brands: [LARKFIELD] });
  await desktop.resize(1280, 720);
  const { page } = desktop;
  await desktop.goTo('/settings/brands');

  await test.step('a keyword shows what it matches before it is saved', async () => {
    await expect(page.getByRole('group', { name: 'larkfield' })).toContainText(
      'larkfeld[.]example',
    );
    await page.getByLabel('Keywords').fill('larkspur');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('group', { name: 'larkspur' })).toContainText('larkspur-gardens');
    await expect(page.getByText('Raises 1 new alert.')).toBeVisible();
    await page.getByLabel('Own domains').fill('not a domain');
    await page.getByLabel('Host names to try').fill('lark-spur.example\nlark.example');
    await expect(page.getByText('"not a domain" is not a domain name.')).toBeVisible();
    await expect(page.getByText('1 of 2 names would raise an alert.')).toBeVisible();
    await photograph(page, 'brands');
    await page.getByRole('button', { name: 'Save', exact: true }).click();
    await expect.poll(() => desktop.total('issue/incidents', 'larkspur-gardens.example')).toBe(1);
  });

  const live = { addresses: ['203.0.113.9'], mail: ['mx.marshhosting.example'] };
  const dns = await startResolver({
    'larkfeld.example': live,
    '*.top': live,
    'larkfield.net': 'SERVFAIL',
  });
  const rdap = await startRdap({
    'domain/larkfeld.example': RDAP_DOMAIN,
    'ip/203.0.113.9': RDAP_NETWORK,
  });
  try {
    const settings = { resolver: dns.address, rdap_address: rdap.address };
    await desktop.api('collectors/look-alikes', 'PATCH', { enabled: true, settings });
    await desktop.api('collectors/look-alikes/run', 'POST');
    await expect(page.getByText('Could not check 1')).toBeVisible({ timeout: 30_000 });
    await desktop.api('collectors/look-alikes', 'PATCH', { enabled: false });
  } finally {
    await Promise.all([dns.close(), rdap.close()]);
  }
  await desktop.setTheme('dark');
  await photograph(page, 'brands-checked');

  await desktop.goTo('/incidentmanagement');
  await page.getByRole('option', { name: 'larkfeld' }).click();
  const evidence = page.getByRole('region', { name: 'Evidence' });
  await expect(evidence).toContainText('Quill Names');
  await photograph(page, 'alert');
  await evidence.scrollIntoViewIfNeeded();
  await photograph(page, 'evidence');
  await page.getByRole('button', { name: 'Request takedown' }).click();
  await expect(page.getByLabel('Abuse address')).toHaveValue('abuse@quillnames.example');
});
