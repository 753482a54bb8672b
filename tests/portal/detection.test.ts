import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { kevEntry, kevRelease, victim } from '../support/invented-data.ts';
import { takeDown } from '../support/requests.ts';
import { freshPortal, TestPortal } from '../support/test-portal.ts';

const ALERTS = 'issue/incidents';

function daysAgo(days: number) {
  return new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);
}

describe('a known-exploited vulnerability in one of my technologies', () => {
  test('raises one alert for a CVE, which says why and shows what CISA asks', async () => {
    const portal = await freshPortal();
    await portal.call('PUT', 'profile', { technologies: ['bastionware', 'EdgeGate'] });
    await portal.import(kevRelease([kevEntry('CVE-2099-0001')]));

    const alert = await portal.only(ALERTS);
    expect(alert).toMatchObject({
      status: 'new',
      priority: 'high',
      subcategory: 'New vulnerability',
    });
    expect(alert.reasons[1]).toBe(
      '"EdgeGate" is one of your technologies, and this affects Bastionware EdgeGate.',
    );
    expect(alert.evidence.slice(0, 3)).toEqual([
      { label: 'Required action', value: 'Apply updates.', kind: 'text' },
      { label: 'CISA due date', value: '2026-04-10T00:00:00.000Z', kind: 'day' },
      { label: 'Added to KEV', value: '2026-03-20T00:00:00.000Z', kind: 'day' },
    ]);
    expect(await portal.only('catalog/vulnerabilities')).toMatchObject({
      disclosed_at: null,
      published_at: null,
      cvss3: null,
      incidents: [{ id: alert.id }],
    });
  });

  describe('matching', () => {
    let portal: TestPortal;
    const entries = [
      ['Cisco', 'IOS and IOS XE'],
      ['Apple', 'iOS, iPadOS, and macOS'],
      ['Citrix', 'Receiver for Windows'],
      ['Microsoft', 'Windows '],
      ['Fortinet', 'Multiple Products', 'Fortinet FortiOS, FortiPAM, and FortiWeb contain a flaw.'],
      ['Palo Alto Networks', 'PAN-OS'],
      ['SAP', 'NetWeaver'],
      ['Sapling', 'Forms'],
      ['Apache', 'Log4j2'],
      ['Veeam', 'Backup and Replication'],
      ['Veritas', 'Backup Exec'],
    ];
    beforeAll(async () => {
      portal = await TestPortal.open();
      await portal.import(
        kevRelease(
          entries.map(([vendorProject, product, shortDescription], at) =>
            kevEntry(`CVE-2099-000${at}`, { vendorProject, product, shortDescription }),
          ),
        ),
      );
    });
    afterAll(() => portal.close());

    test.each([
      ['Cisco IOS', ['Cisco']],
      ['ios', ['Apple', 'Cisco']],
      ['macOS', ['Apple']],
      ['Windows', ['Microsoft']],
      ['FortiWeb', ['Fortinet']],
      ['Fortinet FortiMail', []],
      ['Palo Alto', ['Palo Alto Networks']],
      ['SAP', ['SAP']],
      ['Multiple', []],
      ['Apache Log4j', ['Apache']],
      ['Palo Alto PAN-OS', ['Palo Alto Networks']],
      ['Backup and Replication', ['Veeam']],
    ])('%s covers %j, for findings and relevancy alike', async (technology, vendors) => {
      await portal.call('PUT', 'profile', { technologies: [technology] });
      const relevant = await portal.list('catalog/vulnerabilities', 'relevant:true');
      expect(relevant.map(({ affected }) => affected[0].vendor).toSorted()).toEqual(vendors);
      expect(await portal.total('findings')).toBe(vendors.length);
    });
  });
});

describe('a leak-site claim', () => {
  test('alerts when it names the organisation or its domain, and not for a look-alike', async () => {
    const portal = await freshPortal();
    const brands = [
      { name: 'Orange', domains: ['https://www.Larkfield.example/home', 'zoominfo.com'] },
    ];
    await portal.call('PUT', 'profile', { names: ['Larkfield & Co Ltd', 'Wren Law Firm'], brands });
    await portal.import([
      victim('LARKFIELD, S.A. (Spain)'),
      victim('A subsidiary', { domain: 'eu.larkfield.example/en' }),
      victim('larkfield.example - 200 GB'),
      victim('Larkfield Clinics'),
      victim('WRENLAWFIRM.COM'),
      victim('A supplier', { description: 'Holds files of Wren Law Firm.' }),
      victim('Larkfielder', { domain: 'notlarkfield.example' }),
      victim('Other', {
        domain: 'larkfield.example.other.example',
        description: 'Sells Orange juice.',
      }),
      victim('Larkfield****'),
      victim('Listed', { domain: 'www.zoominfo.com/c/listed/1' }),
    ]);

    const alerts = await portal.list(ALERTS);
    expect(
      Object.fromEntries(alerts.map(({ evidence, priority }) => [evidence[0].value, priority])),
    ).toEqual({
      'LARKFIELD, S.A. (Spain)': 'critical',
      'A subsidiary': 'critical',
      'larkfield.example - 200 GB': 'critical',
      'Larkfield Clinics': 'high',
      'WRENLAWFIRM.COM': 'high',
      'A supplier': 'medium',
    });
    const alert = await portal.only(ALERTS, 'subsidiary');
    expect(alert.reasons).toContain(
      "The victim's domain eu.larkfield.example is part of your domain larkfield.example.",
    );
    expect(alert.threat_actors).toMatchObject([{ name: 'cinderlock' }]);
    expect((await portal.get(`signals/${alert.signal_id}`)).raw.victim).toBe('A subsidiary');
  });
});

test('one claim from two monitors is one alert, and a claim months later is another', async () => {
  const portal = await freshPortal();
  await portal.call('PUT', 'profile', { names: ['Larkfield'] });
  await portal.import([victim('Larkfield')]);
  await portal.import([
    { post_title: 'LARKFIELD', group_name: 'cinderlock', discovered: '2026-02-01 13:00:00' },
  ]);
  const { id } = await portal.only(ALERTS);
  await portal.call('PATCH', `${ALERTS}/${id}`, { status: 'resolved' });
  await portal.import([victim('Larkfield', { discovered: '2026-09-01 08:00:00' })]);
  expect([await portal.total(ALERTS), await portal.total(ALERTS, 'status:new')]).toEqual([2, 1]);
});

describe('the look-back period', () => {
  const release = kevRelease(
    [3, 20, 200, 2000].map((days) =>
      kevEntry(`CVE-2099-${1000 + days}`, { dateAdded: daysAgo(days) }),
    ),
  );

  test('is previewed without storing anything', async () => {
    const portal = await freshPortal();
    await portal.import(release);
    const { periods } = await portal.call('POST', 'profile/preview', {
      technologies: ['Bastionware'],
    });
    expect(periods.map(({ days, alerts }) => [days, alerts])).toEqual([
      [7, 1],
      [30, 2],
      [90, 2],
      [365, 3],
      [null, 4],
    ]);
    expect(await portal.get('profile')).toMatchObject({ technologies: [], updated_at: null });
    expect(await portal.total('findings')).toBe(0);
  });

  test('lists older findings without alerts, and raises them when it is lengthened', async () => {
    const portal = await freshPortal();
    await portal.import(release);
    await portal.call('PUT', 'profile', { technologies: ['Bastionware'], alerts_since: 'now-30d' });
    expect([await portal.total(ALERTS), await portal.total('findings', 'NOT incidents:*')]).toEqual(
      [2, 2],
    );
    expect(
      (await portal.call('POST', 'profile/preview', { alerts_since: null })).chosen,
    ).toMatchObject({ findings: 4, alerts: 2 });
    await portal.call('PUT', 'profile', { alerts_since: null });
    expect(await portal.total(ALERTS)).toBe(4);
  });
});

describe("an analyst's decision", () => {
  test('survives a newer release and any change of profile', async () => {
    const portal = await freshPortal();
    await portal.call('PUT', 'profile', { technologies: ['Bastionware'] });
    const ids = ['CVE-2099-0001', 'CVE-2099-0002'];
    await portal.import(kevRelease(ids.map((id) => kevEntry(id))));
    const [first, second] = await portal.list(ALERTS);
    await portal.call('PATCH', `${ALERTS}/${first.id}`, { status: 'acknowledged' });
    const resolved = await portal.call('PATCH', `${ALERTS}/${second.id}`, { status: 'resolved' });

    await portal.import(
      kevRelease(
        ids.map((id) => kevEntry(id, { knownRansomwareCampaignUse: 'Known' })),
        '2026-07-01T00:00:00Z',
      ),
    );
    await portal.call('PUT', 'profile', { technologies: [] });
    expect(await portal.total('findings')).toBe(0);
    await portal.call('PUT', 'profile', { technologies: ['Bastionware'] });

    expect(await portal.total(ALERTS)).toBe(2);
    expect(await portal.get(`${ALERTS}/${first.id}`)).toMatchObject({
      status: 'acknowledged',
      priority: 'critical',
    });
    expect(await portal.get(`${ALERTS}/${second.id}`)).toEqual(resolved);
  });
});

describe('the profile', () => {
  test('takes ids or names, keeps omitted keys, and can be sent back as it came', async () => {
    const portal = await freshPortal();
    const { id } = await portal.only('catalog/countries', 'external_id:DE');
    await portal.call('PUT', 'profile', {
      locations: [id, 'uk'],
      industry_sectors: ['Healthcare'],
    });
    const profile = await portal.call('PUT', 'profile', { names: ['Larkfield'] });
    expect(profile).toMatchObject({
      names: ['Larkfield'],
      locations: ['Germany', 'United Kingdom'],
      industry_sectors: ['Health'],
    });
    expect(await portal.call('PUT', 'profile', profile)).toEqual({
      ...profile,
      updated_at: expect.any(String),
    });
  });

  test.each([
    [{ locations: ['Atlantis'] }, '"Atlantis" is not in catalog/countries'],
    [{ brands: [{ name: 'A', domains: ['not a domain'] }] }, '"not a domain" is not a domain name'],
    [{ brands: [{ name: 'A', domains: ['co.uk'] }] }, '"co.uk" is not a domain name'],
    [{ alerts_since: 'last week' }, '"last week" is not a date'],
    [{ technolgies: [] }, 'technolgies'],
  ])('refuses %j, and changes nothing', async (change, message) => {
    const portal = await freshPortal();
    const { status, body } = await portal.send('PUT', 'profile', {
      names: ['Larkfield'],
      ...change,
    });
    expect([status, body.message]).toEqual([400, expect.stringContaining(message)]);
    expect((await portal.get('profile')).names).toEqual([]);
  });

  test('relevancy comes from victims, with its evidence, and a region matches its countries', async () => {
    const portal = await freshPortal();
    await portal.import([
      victim('A'),
      victim('B', { country: 'UK' }),
      victim('C', { group: 'palefox', country: 'JP', activity: 'Not Found' }),
    ]);
    await portal.call('PUT', 'profile', { locations: ['Europe'] });
    const [matching, other] = await portal.list('catalog/threat_actors', '', {
      sort: '-relevancy',
    });
    expect(matching.relevant_locations).toMatchObject([
      { name: 'United Kingdom', matches: true, evidence: [{ kind: 'victims', count: 2 }] },
    ]);
    expect(other).toMatchObject({
      relevant_locations: [{ name: 'Japan', matches: false }],
      relevant_industry_sectors: [],
    });
  });
});

describe('a claim that was scraped from a web page', () => {
  test('is read without its entities, and so matches a name with an ampersand', async () => {
    const portal = await freshPortal();
    await portal.call('PUT', 'profile', { names: ['Marsh & O’Dell'] });
    const description = 'Marsh &amp;amp; <b>sons</b>';
    await portal.import([victim('Marsh &#038; O&#8217;Dell', { description })]);
    expect(await portal.only(ALERTS)).toMatchObject({
      name: 'Marsh & O’Dell named on the cinderlock leak site',
      priority: 'critical',
    });
    expect((await portal.only('signals')).text).toBe('Marsh & <b>sons</b>');
  });

  test('is public, and a takedown about it is not', async () => {
    const portal = await freshPortal();
    await portal.call('PUT', 'profile', { names: ['Northwind'] });
    await portal.import([victim('Northwind')]);
    const { id, tlp } = await portal.only(ALERTS);
    expect(tlp).toBe('CLEAR');
    expect(await takeDown(portal, { incidents: [id] })).toMatchObject({ tlp: 'AMBER' });
  });
});
