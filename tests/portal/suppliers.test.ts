import { describe, expect, test } from 'vitest';
import { kevEntry, kevRelease, victim } from '../support/invented-data.ts';
import { jsonLines, rssFeed, rssItem, signalLine } from '../support/invented-signals.ts';
import { freshPortal, type TestPortal } from '../support/test-portal.ts';

const ALERTS = 'issue/incidents';
const MARROW = { name: 'Marrow Lane Pathology Ltd', domains: ['marrowlane.example'] };

async function portalWith(suppliers: object[], profile = {}) {
  const portal = await freshPortal();
  await portal.call('PUT', 'profile', { suppliers, ...profile });
  return portal;
}

/** Each finding's priority if it is an alert, and otherwise "listed". */
async function outcomes(portal: TestPortal, rule: string) {
  const findings = await portal.list('findings', `rule:${rule}`);
  return Object.fromEntries(
    findings.map(({ name, incidents, priority }) => [
      name.replace(/ named on .*/, ''),
      incidents.length > 0 ? priority : 'listed',
    ]),
  );
}

function breach(Name: string, Domain: string, changes = {}) {
  const dates = { BreachDate: '2019-05-01', AddedDate: '2026-02-01T10:00:00Z' };
  return { Name, Domain, ...dates, PwnCount: 10, DataClasses: ['Names'], ...changes };
}

async function sendCsv(portal: TestPortal, body: string | Uint8Array) {
  const response = await portal.fetch('suppliers/import', { method: 'POST', body });
  return JSON.parse(await response.text());
}

describe('the list', () => {
  test("is the profile's, and an id outlasts a rename, a reordering and a profile sent without ids", async () => {
    const portal = await portalWith([MARROW]);
    const added = await portal.call('POST', 'suppliers', {
      name: 'Ferrywork',
      domains: ['https://www.Ferrywork.example/about'],
    });
    await portal.call('PATCH', `suppliers/${added.id}`, { name: 'Ferrywork Group' });
    const [marrow, ferrywork] = (await portal.get('profile')).suppliers;
    expect(ferrywork).toMatchObject({ id: added.id, domains: ['ferrywork.example'] });

    const suppliers = [{ name: 'Ferrywork' }, { name: 'Ferrywork Group' }, MARROW];
    const ids = (await portal.call('PUT', 'profile', { suppliers })).suppliers.map(({ id }) => id);
    expect(ids.slice(1)).toEqual([added.id, marrow.id]);
    expect(ids[0]).not.toBe(added.id);
  });

  test('refuses a second supplier of one name, and a domain that is none', async () => {
    const portal = await portalWith([{ name: 'Ferrywork' }]);
    expect((await portal.send('POST', 'suppliers', { name: 'FERRY-WORK' })).status).toBe(409);
    const { body } = await portal.send('POST', 'suppliers', { name: 'Other', domains: ['oops'] });
    expect(body.message).toBe('"oops" is not a domain name.');
  });

  test('removing a supplier keeps its alerts, and adding it again does not repeat them', async () => {
    const portal = await portalWith([MARROW]);
    await portal.import([victim('Marrow Lane Pathology')]);
    const [supplier] = (await portal.get('suppliers')).data;
    expect(supplier).toMatchObject({ claims: 1, mentions: 0, open_alerts: 1, priority: 'medium' });
    await portal.call('DELETE', `suppliers/${supplier.id}`);
    expect(await portal.total('findings')).toBe(0);
    await portal.call('POST', 'suppliers', MARROW);
    expect(await portal.total(ALERTS)).toBe(1);
  });
});

describe('a CSV file', () => {
  const expected = [
    { name: 'Société Brûlé, S.A.', domains: ['brule.example', 'brule-paie.example'] },
    { name: 'Ferrywork', domains: [] },
  ];
  const excel =
    'Supplier register\r\n\r\nID;Name;Vendor Name;Web site\r\n1;Ann;Société Brûlé, S.A.;"www.brule.example\nbrule-paie.example"\r\n;;;\r\n2;Bo;Ferrywork;n/a\r\n';

  test.each([
    ['plain', 'name,domains\n"Société Brûlé, S.A.",brule.example; brule-paie.example\nFerrywork,'],
    ["Excel's, in the Windows code page", Buffer.from(excel, 'latin1')],
    ['UTF-16', Buffer.from(`\ufeff${excel.replaceAll(';', '\t')}`, 'utf16le')],
    [
      'with no header, and a row for each domain',
      'Société Brûlé, S.A.;brule.example\nSociété Brûlé SA;brule-paie.example\nFerrywork;',
    ],
  ])('is read when it is %s', async (_, file) => {
    const portal = await freshPortal();
    expect(await sendCsv(portal, file)).toMatchObject({ added: 2, problems: [] });
    expect((await portal.get('profile')).suppliers).toMatchObject(expected);
  });

  test('adds to known suppliers, and says what it left out', async () => {
    const portal = await portalWith([MARROW, { name: 'Ferrywork' }]);
    const file =
      'Name,Domain\nferrywork,ferrywork.example\nMarrow Lane Pathology Ltd,\nOakmere,ann@mail.example\n';
    expect(await sendCsv(portal, file)).toMatchObject({
      added: 1,
      updated: 1,
      unchanged: 1,
      problems: ['Line 4: "ann@mail.example" is not a domain name, and was left out.'],
    });
  });

  test.each([
    ['Ferrywork,Ann,Gold\nOakmere,Bo,Silver\n', 'has no header that names its columns'],
    ['Name,Domain\n', 'lists no supplier'],
    ['PK\x03\x04sheet', 'Save it as CSV'],
  ])('is refused with the cause: %j', async (file, cause) => {
    expect((await sendCsv(await freshPortal(), file)).message).toContain(cause);
  });
});

describe('what is found', () => {
  test('a claim is as urgent as its match is sure, and a namesake is only listed', async () => {
    const portal = await portalWith([MARROW, { name: 'Anchor', domains: ['anchor.example'] }]);
    await portal.import([
      victim('A laboratory', { domain: 'lab.marrowlane.example' }),
      victim('Marrow Lane Pathology', { domain: 'marrowlane.co.uk' }),
      victim('Marrow Lane Pathology Inc', { domain: 'mlp.example', group: 'palefox' }),
      victim('Marrow Lane Pathology Wales'),
      victim('Anchor', { domain: 'anchorgames.example' }),
      victim('Anchor Industries'),
      victim('Marrow Lane Path*****'),
    ]);
    expect(await outcomes(portal, 'supplier-claim')).toEqual({
      'A laboratory': 'high',
      'Marrow Lane Pathology': 'medium',
      'Marrow Lane Pathology Inc': 'low',
      'Marrow Lane Pathology Wales': 'low',
      Anchor: 'listed',
    });
    expect((await portal.only(ALERTS, 'priority:high')).reasons).toEqual([
      "The victim's domain lab.marrowlane.example is part of the supplier's domain marrowlane.example.",
    ]);
  });

  test('a breach is news from the day it was made known, and old news is only listed', async () => {
    const portal = await portalWith([MARROW], { alerts_since: '2026-01-01' });
    await portal.import([
      breach('Portal', 'marrowlane.example', { DataClasses: ['Passwords'] }),
      breach('Forum', 'marrowlane.example'),
      breach('Old', 'marrowlane.example', { AddedDate: '2020-01-01T00:00:00Z' }),
      breach('Spam', 'marrowlane.example', { IsSpamList: true }),
      breach('Other', 'notmarrowlane.example'),
    ]);
    expect(await outcomes(portal, 'supplier-breach')).toEqual({
      'Data breach at Portal': 'high',
      'Data breach at Forum': 'medium',
      'Data breach at Old': 'listed',
      'Data breach at Spam': 'listed',
    });
  });

  test('a mention is an alert only when it tells of an attack, and an ordinary word is no name', async () => {
    const portal = await portalWith([{ name: 'Ferrywork' }, { name: 'Anchor' }]);
    const titles = [
      'Ferrywork confirms data breach',
      'Ferrywork reports on a new stealer',
      'Data breach at Anchor',
      'Anchor tags are abused in Anchor Bay to drop an anchor',
    ];
    await portal.import(rssFeed(...titles.map((title) => rssItem({ title }))));
    await portal.import(
      jsonLines(
        signalLine('Offer', { category: 'forum', text: 'Selling VPN access to ferrywork' }),
      ),
    );
    expect(await outcomes(portal, 'supplier-mention')).toEqual({
      'Ferrywork mentioned: Ferrywork confirms data breach': 'low',
      'Ferrywork mentioned: Ferrywork reports on a new stealer': 'listed',
      'Anchor mentioned: Data breach at Anchor': 'listed',
      'Ferrywork mentioned: Offer': 'medium',
    });
  });

  test('a vulnerability is found by vendor or by listed product, and never raises two alerts', async () => {
    const suppliers = [
      { name: 'Bastionware Systems Inc.' },
      { name: 'Delta' },
      { name: 'Reseller', products: ['Quillmail'] },
    ];
    const portal = await portalWith(suppliers, { technologies: ['Central Manager'] });
    const named = (vulnerabilityName: string, changes = {}) => ({ vulnerabilityName, ...changes });
    await portal.import(
      kevRelease([
        kevEntry('CVE-2099-0001', named('Vendor', { knownRansomwareCampaignUse: 'Known' })),
        kevEntry('CVE-2099-0002', named('Product', { vendorProject: 'Quillmail' })),
        kevEntry('CVE-2099-0003', named('Own', { product: 'Central Manager' })),
        kevEntry('CVE-2099-0004', named('Namesake', { vendorProject: 'Delta Electronics' })),
      ]),
    );
    expect(await outcomes(portal, 'supplier-vulnerability')).toEqual({
      'CVE-2099-0001: Vendor': 'high',
      'CVE-2099-0002: Product': 'medium',
      'CVE-2099-0003: Own': 'listed',
    });
    expect(await portal.total(ALERTS, 'CVE-2099-0003')).toBe(1);
  });

  test('a supplier is found among thousands', async () => {
    const others = Array.from({ length: 3000 }, (_, at) => ({ name: `Firm${at}x Partners` }));
    const portal = await portalWith([...others, MARROW]);
    await portal.import(jsonLines(signalLine('Post', { text: 'See mail.marrowlane[.]example.' })));
    expect((await portal.get('suppliers')).data[0]).toMatchObject({ ...MARROW, mentions: 1 });
  });
});
