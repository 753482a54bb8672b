import { expect, test } from 'vitest';
import { certificateRow, hostList, LARKFIELD, phishingListing } from '../support/invented-hosts.ts';
import { labelledBrands, TUNING_MONTH } from '../support/labelled-hosts.ts';
import { hasRealData, realFile } from '../support/real-data.ts';
import { freshPortal, type TestPortal } from '../support/test-portal.ts';

const ALERTS = 'issue/incidents';

async function watchingPortal() {
  const portal = await freshPortal();
  await portal.call('PUT', 'profile', { brands: [LARKFIELD] });
  return portal;
}

async function resolveOnly(portal: TestPortal, filter = '', change = {}) {
  const { id } = await portal.only(ALERTS, filter);
  await portal.call('PATCH', `${ALERTS}/${id}`, { status: 'resolved', ...change });
  return id;
}

test('the evidence decides the subcategory and the priority', async () => {
  const portal = await watchingPortal();
  await portal.import(
    hostList('larkfield-jobs.example', 'larkfield.shop.example', 'larkfie1d.pages.dev'),
  );
  await portal.import(hostList('mail.larkfield.example', 'lark.example', 'larkfjeld.example'));
  await portal.import([certificateRow('*.larkfield-pay.example\nlarkfield.example')]);
  await portal.import(
    phishingListing('https://larkfield-sso.example/in', 'At larkfield-sso.example'),
  );
  await portal.import(phishingListing('https://my-larkfield.example/in', 'Larkfield'));

  const alerts = await portal.list(ALERTS, '', { sort: 'id' });
  expect(
    alerts.map(({ iocs, subcategory, priority }) => [iocs.split('\n')[0], subcategory, priority]),
  ).toEqual([
    ['larkfield-jobs.example', 'New domain registered', 'medium'],
    ['larkfield.shop.example', 'New hostname found', 'medium'],
    ['larkfie1d.pages.dev', 'New hostname found', 'medium'],
    ['larkfjeld.example', 'New domain registered', 'low'],
    ['larkfield-pay.example', 'New SSL certificate registered for Lookalike domain', 'medium'],
    ['larkfield-sso.example', 'Potential Phishing Page', 'high'],
    ['my-larkfield.example', 'Page Impersonation', 'critical'],
  ]);
  expect(alerts[4].evidence.at(-1).value).toContain('CN=Invented R1. Valid from 2026-03-01');
});

test('hosts that share a domain or a pattern share an alert, as the preview said', async () => {
  const portal = await freshPortal();
  await portal.import(
    hostList(
      'info-larkfield.one.example',
      'info-larkfield.two.example',
      'larkfield.two.example',
      'larkfield-verify2.example',
      'www.larkfield-verify31.test',
      'larkfieldqzx.example',
      'larkfieldwkv.example',
    ),
  );
  const { chosen } = await portal.call('POST', 'profile/preview', { brands: [LARKFIELD] });
  expect(chosen).toMatchObject({ findings: 7, alerts: 3 });

  await portal.call('PUT', 'profile', { brands: [LARKFIELD] });
  const alerts = await portal.list(ALERTS, '', { sort: 'id' });
  expect(alerts.map(({ iocs }) => iocs.split('\n').length)).toEqual([3, 2, 2]);
  expect(await portal.total('findings')).toBe(7);

  await portal.call('PUT', 'profile', { names: ['Larkfield Health'] });
  expect(await portal.list(ALERTS, '', { sort: 'id' })).toEqual(alerts);
});

test('both forms of an internationalised host are one look-alike, shown in both', async () => {
  const portal = await freshPortal();
  await portal.call('PUT', 'profile', { brands: [{ name: 'Example', domains: ['example.com'] }] });
  await portal.import(hostList('ex\u0430mple.com', 'xn--exmple-4nf.com', 'example.com'));
  const { iocs, evidence } = await portal.only(ALERTS);
  expect(iocs).toBe('xn--exmple-4nf.com');
  expect(evidence).toContainEqual({ label: 'Shown as', value: 'ex\u0430mple.com', kind: 'text' });
});

test('an open alert takes in a phishing listing, and keeps its status', async () => {
  const portal = await watchingPortal();
  await portal.import(hostList('larkfield-sso.example', 'other.example'));
  const { id } = await portal.only(ALERTS);
  await portal.call('PATCH', `${ALERTS}/${id}`, { status: 'acknowledged' });
  await portal.import(phishingListing('https://larkfield-sso.example/in'));
  expect(await portal.only(ALERTS)).toMatchObject({ id, status: 'acknowledged', priority: 'high' });
});

test('a resolved look-alike that is listed as phishing raises one linked follow-up', async () => {
  const portal = await watchingPortal();
  await portal.import(hostList('larkfield-sso.example', 'www.larkfield-sso.example'));
  const id = await resolveOnly(portal);
  await portal.import([certificateRow('larkfield-sso.example\nvpn.larkfield-sso.example')]);
  expect(await portal.total(ALERTS)).toBe(1);

  await portal.import(phishingListing('https://larkfield-sso.example/a'));
  await portal.import(phishingListing('https://www.larkfield-sso.example/b'));
  const followUp = await portal.only(ALERTS, 'status:new', 'incidents');
  expect(followUp).toMatchObject({ subcategory: 'Potential Phishing Page', incidents: [{ id }] });

  await resolveOnly(portal, 'status:new');
  await portal.import(
    phishingListing('https://larkfield-sso.example/c', '', '2026-04-01T00:00:00Z'),
  );
  await portal.call('PUT', 'profile', { names: ['Larkfield Health'] });
  expect((await portal.list(ALERTS)).map(({ status }) => status)).toEqual(['resolved', 'resolved']);
});

test('a new domain of a resolved campaign is a new alert', async () => {
  const portal = await watchingPortal();
  await portal.import(hostList('larkfield-verify1.example', 'larkfield-verify2.example'));
  await resolveOnly(portal);
  await portal.import(hostList('larkfield-verify3.example', 'other.example'));
  expect((await portal.only(ALERTS, 'status:new')).iocs).toBe('larkfield-verify3.example');
});

test('a domain suppressed as our own asset is quiet, and so are its subdomains', async () => {
  const portal = await watchingPortal();
  await portal.import(hostList('larkfield-jobs.example', 'other.example'));
  await resolveOnly(portal, '', { reason: 'own_asset', suppress: 'client' });
  await portal.import(phishingListing('https://apply.larkfield-jobs.example/'));
  expect(await portal.total(ALERTS)).toBe(1);

  const [suppression] = (await portal.get('suppressions')).data;
  expect(suppression).toMatchObject({ value: 'larkfield-jobs.example', findings: 1 });
  await portal.call('DELETE', `suppressions/${suppression.id}`);
  await portal.call('PUT', 'profile', { names: ['Larkfield Health'] });
  expect((await portal.only(ALERTS, 'status:new')).iocs).toContain('apply.larkfield-jobs.example');
});

test('a host seen before the look-back is a finding until it is seen again', async () => {
  const portal = await freshPortal();
  await portal.call('PUT', 'profile', { brands: [LARKFIELD], alerts_since: '2026-03-02' });
  await portal.import([certificateRow('larkfield-sso.example')]);
  expect([await portal.total('findings'), await portal.total(ALERTS)]).toEqual([1, 0]);
  await portal.import(phishingListing('https://larkfield-sso.example/'));
  expect([await portal.total('findings'), await portal.total(ALERTS)]).toEqual([1, 1]);
});

test("one client's look-alike never joins another's alert", async () => {
  const portal = await watchingPortal();
  const other = await portal.asNewClient('Other');
  await other.call('PUT', 'profile', { brands: [LARKFIELD] });
  await portal.import(hostList('larkfield-verify1.example', 'other.example'));
  await other.import(hostList('larkfield-verify2.example', 'other.example'));
  expect((await portal.only(ALERTS)).iocs).toBe('larkfield-verify1.example');
  expect((await other.only(ALERTS)).iocs).toContain('larkfield-verify2.example');
});

test('a bad certificate record is reported, and the rest load', async () => {
  const portal = await freshPortal();
  const good = certificateRow('a.example');
  const rows = [good, good, { ...good, not_before: 'soon' }, certificateRow('A Person', '02')];
  const { added, problems } = await portal.import(rows);
  expect(added).toBe(1);
  expect(problems.map(({ record }) => record)).toEqual(['record 3', 'certificate 02']);
});

test.skipIf(!hasRealData)(
  "crt.sh's rows become one signal a certificate, of hosts only",
  async () => {
    const portal = await freshPortal();
    const [report] = await portal.importPaths(realFile('crtsh/example.com.json'));
    expect(report.added + report.skipped).toBe(14);
    const hosts = (await portal.list('signals')).flatMap(({ attributes }) => attributes.hostname);
    expect(hosts).toContain('m.testexample.com');
    expect(hosts.filter((host) => /[*@ ]/.test(host))).toEqual([]);
  },
);

test.skipIf(!hasRealData)(
  'a month of real phishing is a tenth as many alerts as hosts',
  async () => {
    const portal = await freshPortal();
    await portal.call('PUT', 'profile', { brands: labelledBrands() });
    await portal.importPaths(TUNING_MONTH);
    expect(await portal.total('findings')).toBeGreaterThan(700);
    expect(await portal.total(ALERTS)).toBeLessThan(70);
  },
);

test('a preview counts the stored hosts that each keyword matches, and stores nothing', async () => {
  const portal = await freshPortal();
  await portal.import(
    hostList('larkpay.example', 'larkpay-larkfield.example', 'a.larkfield.example'),
  );
  const brand = { ...LARKFIELD, keywords: ['LarkPay', 'wren'] };
  const { data } = await portal.call('POST', 'brand/preview', { brand });
  expect(data).toMatchObject([
    { keyword: 'LarkPay', hosts: 2 },
    { keyword: 'wren', hosts: 0 },
    { keyword: 'larkfield', hosts: 1, examples: [{ host: 'larkpay-larkfield.example' }] },
  ]);
  expect(await portal.total('findings')).toBe(0);
});
