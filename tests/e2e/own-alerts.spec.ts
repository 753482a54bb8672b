import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { victim } from '../support/invented-data.ts';
import { certificateRow, LARKFIELD } from '../support/invented-hosts.ts';
import { RDAP_DOMAIN, RDAP_NETWORK, startRdap } from '../support/mock-rdap.ts';
import { startResolver } from '../support/mock-resolver.ts';
import { SERVICES } from '../support/public-services.ts';
import { ReplayServer } from '../support/replay-server.ts';
import { expect, test as base } from './support/fixtures.ts';
import { QueuePage } from './support/queue.ts';

const LOOK_ALIKE = 'larkfield-login.example';
const SUPPLIER = { name: 'Marrow Lane Pathology', domains: ['marrowlane.example'] };
const PASSWORD = 'Tr0ub4dor-and-3';
const WANTED = ['Ransomware leak sites', 'Certificate search'];

const test = base.extend<{ outside: { mirror: string; resolver: string; rdap_address: string } }>({
  async outside({}, use) {
    const now = new Date().toISOString();
    const claim = { domain: SUPPLIER.domains[0], discovered: now, attackdate: now };
    const certificate = { ...certificateRow(LOOK_ALIKE), not_before: now.slice(0, 19) };
    const web = await ReplayServer.start();
    web.serve(SERVICES.recentVictims, [victim(SUPPLIER.name, claim), victim('Somebody Else')]);
    web.serve(SERVICES.victimsByMonth, []);
    web.serve(SERVICES.certificates, [certificate]);
    const dns = await startResolver({ [LOOK_ALIKE]: { addresses: ['203.0.113.9'] } });
    const rdap = await startRdap({
      [`domain/${LOOK_ALIKE}`]: RDAP_DOMAIN,
      'ip/203.0.113.9': RDAP_NETWORK,
    });
    await use({ mirror: web.url, resolver: dns.address, rdap_address: rdap.address });
    await Promise.all([web.stop(), dns.close(), rdap.close()]);
  },
});

test('a first run finds a look-alike, a hit supplier and a leaked login by itself', async ({
  launch,
  keychain,
  scratch,
  outside: { mirror, ...lookUps },
  photograph,
}) => {
  const desktop = await launch({ env: { ...keychain.env, WATCHFLOOR_MIRROR: mirror } });
  const { page } = desktop;
  const queue = new QueuePage(page);
  const ticket = page.getByRole('article', { name: 'Ticket' });
  const collect = async (name: string, settings: object) => {
    await desktop.api(`collectors/${name}`, 'PATCH', { enabled: true, settings });
    await desktop.api(`collectors/${name}/run`, 'POST');
  };

  await test.step('public intelligence is turned on, and the organisation described', async () => {
    await page.getByRole('button', { name: 'Get public intelligence' }).waitFor();
    // Each month of history takes a minute, at the rate that the real service allows.
    await desktop.api('collectors/leak-sites', 'PATCH', { settings: { months: 0 } });
    await page.getByRole('button', { name: 'Get public intelligence' }).click();
    const offer = page.getByRole('dialog');
    await offer.getByRole('checkbox').first().waitFor();
    for (const source of await offer.getByRole('checkbox').all()) await source.press('Space');
    for (const name of WANTED) await offer.getByRole('checkbox', { name }).press('Space');
    await offer.getByRole('button', { name: 'Turn on 2 sources' }).click();
    await expect(page.getByRole('heading', { name: 'Describe your organisation' })).toBeVisible();
    await desktop.api('profile', 'PUT', { brands: [LARKFIELD], suppliers: [SUPPLIER] });
    await desktop.goTo('/incidentmanagement');
  });

  await test.step("a supplier's name on a leak site raises an alert", async () => {
    await queue.rows.filter({ hasText: SUPPLIER.name }).click();
    await expect(ticket).toContainText('supplier');
    await expect(ticket).toContainText('cinderlock');
  });

  await test.step('a certificate raises a look-alike alert, which gains DNS and RDAP evidence', async () => {
    await queue.rows.filter({ hasText: 'larkfield-login[.]example' }).click();
    await collect('look-alikes', lookUps);
    for (const evidence of ['Invented CA', '203.0.113[.]9', 'Quill Names', 'Marsh Hosting']) {
      await expect(ticket).toContainText(evidence);
    }
    await photograph(page, 'look-alike');
  });

  await test.step('a leak in the watched folder raises an alert, without its password', async () => {
    const folder = path.join(scratch, 'drop');
    mkdirSync(folder);
    const logins = ['ada@larkfield.example', 'someone@elsewhere.example'].map(
      (account) => `https://mail.provider.example/login:${account}:${PASSWORD}\n`,
    );
    writeFileSync(path.join(folder, 'leak.txt'), logins.join(''));
    await collect('folder', { folder });

    await queue.rows.filter({ hasText: 'Credentials of ada' }).click();
    await expect(ticket).toContainText('Credentials leak');
    await expect(queue.rows).toHaveCount(3);
    expect(JSON.stringify(await desktop.api('signals/?include=raw'))).not.toMatch(
      new RegExp(`${PASSWORD}|elsewhere`),
    );
    await photograph(page, 'credentials');
  });
});
