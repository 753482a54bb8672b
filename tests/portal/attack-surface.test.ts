import { expect, test } from 'vitest';
import { readFile } from '#portal/formats/formats.ts';
import { kevEntry, kevRelease } from '../support/invented-data.ts';
import { certificateRow, LARKFIELD } from '../support/invented-hosts.ts';
import {
  httpxLine,
  nmapHost,
  nmapPort,
  nmapRun,
  subfinderLines,
} from '../support/invented-scans.ts';
import { hasRealData, realFile } from '../support/real-data.ts';
import { freshPortal } from '../support/test-portal.ts';

const VPN = 'vpn.larkfield.example';
const vpn = (...ports: (number | string)[]) => nmapHost(VPN, '192.0.2.1', ...ports);
const edgeGate = (version: string, script = '') =>
  nmapPort(
    443,
    `<service name="https" product="Bastionware EdgeGate" version="${version}"/>${script}`,
  );
const vulners = (rows: string) => `<script id="vulners" output="${rows}"/>`;

async function ownPortal() {
  const portal = await freshPortal();
  await portal.call('PUT', 'profile', { brands: [LARKFIELD], alerts_since: null });
  return portal;
}

function scanOf(text: string) {
  return readFile(Buffer.from(text), 'scan').scan;
}

test('a port opens and closes only within what a scan tried', async () => {
  const portal = await freshPortal();
  await portal.import(nmapRun({ day: '2026-03-01' }, vpn(22, 80, 443)));
  await portal.import(nmapRun({ day: '2026-03-02', ports: '1-100' }, vpn(23, 80)));
  const asset = await portal.only('assets');
  expect(asset).toMatchObject({
    open_ports: ['23/tcp', '80/tcp', '443/tcp'],
    recent_changes: ['port_closed', 'port_opened'],
    first_seen_at: '2026-03-01T00:00:00.000Z',
    last_seen_at: '2026-03-02T00:00:00.000Z',
  });

  await portal.import(nmapRun({ day: '2026-03-03', ports: '80' }, vpn(80)));
  expect(await portal.only('assets')).toMatchObject({
    open_ports: asset.open_ports,
    recent_changes: [],
  });
});

test('an older scan adds only what no newer one looked at', async () => {
  const portal = await freshPortal();
  await portal.import(nmapRun({ day: '2026-03-05' }, vpn(edgeGate('9.2'), 80)));
  await portal.import(
    nmapRun({ day: '2026-03-01' }, nmapHost(VPN, '192.0.2.9', 23, edgeGate('9.1'))),
  );
  await portal.import(
    nmapRun({ day: '2026-03-02', protocol: 'udp' }, vpn(nmapPort(500, '', 'udp'))),
  );
  await portal.import(nmapRun({ day: '2026-03-03', args: '192.0.2.0/24' }));
  expect(await portal.only('assets')).toMatchObject({
    status: 'live',
    addresses: ['192.0.2.1'],
    open_ports: ['80/tcp', '443/tcp', '500/udp'],
    ports: [{}, { products: [{ version: '9.2' }] }, {}],
    first_seen_at: '2026-03-01T00:00:00.000Z',
    last_seen_at: '2026-03-05T00:00:00.000Z',
  });
});

test('a host is gone only if a scan looked for it, and can come back', async () => {
  const portal = await freshPortal();
  const [near, far] = [nmapHost('', '192.0.2.2', 80), nmapHost('', '198.51.100.2', 80)];
  await portal.import(nmapRun({ day: '2026-03-01' }, vpn(443), near, far));
  await portal.import(nmapRun({ day: '2026-03-02', args: '--open 192.0.2.0/24' }, near));
  expect(await portal.total('assets', 'status:gone')).toBe(0);

  await portal.import(nmapRun({ day: '2026-03-03', args: '-S 198.51.100.2 192.0.2.0/24' }, near));
  await portal.import(subfinderLines('larkfield.example', 'vpn'));
  expect(await portal.only('assets', 'status:gone')).toMatchObject({ name: VPN, open_ports: [] });

  await portal.import(nmapRun({ day: '2026-03-04' }, vpn(443)));
  expect(await portal.names('assets', 'recent_changes:back')).toEqual([VPN]);
});

test('subfinder loses names only under the domain asked for, and a repeated file changes nothing', async () => {
  const portal = await freshPortal();
  const first = subfinderLines('larkfield.example', 'old', 'www');
  await portal.import(`${first}\n${subfinderLines('other.example', 'www')}`);
  await portal.import(subfinderLines('larkfield.example', 'new', 'www'));
  const again = await portal.import(`${first}\n${subfinderLines('other.example', 'www')}`);
  expect(again).toMatchObject({ added: 0, updated: 0, unchanged: 3 });
  await portal.import(`${subfinderLines('larkfield.example', 'www')}\n{"host":"ne`);
  expect(await portal.names('assets', 'status:gone')).toEqual(['old.larkfield.example']);
});

test('httpx adds to what nmap found, and a failed probe closes only its own ports', async () => {
  const portal = await freshPortal();
  await portal.import(nmapRun({ day: '2026-02-01' }, vpn(22)));
  await portal.import(
    httpxLine(`https://${VPN}/login`, { title: 'Log in', host: '192.0.2.1' }) +
      httpxLine(`https://${VPN}`, { title: 'Home', tech: ['Nginx:1.25'], webserver: 'nginx/1.25' }),
  );
  expect(await portal.only('assets')).toMatchObject({
    technologies: ['Nginx'],
    ports: [{ number: 22 }, { number: 443, title: 'Home' }],
  });
  const failed = { failed: true, timestamp: '2026-03-09T10:00:00Z' };
  await portal.import(httpxLine(`https://${VPN}`, failed) + httpxLine(`http://${VPN}:22`, failed));
  expect(await portal.only('assets')).toMatchObject({ status: 'live', open_ports: ['22/tcp'] });
});

test('a new name under an own domain alerts, but not in the first import', async () => {
  const portal = await ownPortal();
  await portal.upload([
    new File([subfinderLines('larkfield.example', 'www')], 'names'),
    new File(
      [nmapRun({ day: '2026-03-01' }, vpn(443), nmapHost('a.other.example', '192.0.2.7'))],
      'scan',
    ),
  ]);
  await portal.import('www.larkfield.example\ndev.larkfield.example,192.0.2.5,crtsh\n');
  await portal.import(subfinderLines('other.example', 'b'));
  await portal.import([certificateRow('*.pay.larkfield.example\nshop.unrelated.example')]);
  expect(
    await portal.names('issue/incidents', 'subcategory:"New hostname found"', { sort: 'name' }),
  ).toEqual(['New host name dev.larkfield.example', 'New host name pay.larkfield.example']);
  expect(await portal.total('assets')).toBe(6);
});

test('a vulnerable asset alerts once, says how sure that is, and is counted while it lasts', async () => {
  const portal = await freshPortal();
  await portal.import(nmapRun({ day: '2026-03-01' }, vpn(edgeGate('9.1'))));
  await portal.import(
    kevRelease([
      kevEntry('CVE-2099-0001'),
      kevEntry('CVE-2099-0002', { product: 'EdgeGate Client' }),
    ]),
  );
  await portal.import(nmapRun({ day: '2026-03-02' }, vpn(edgeGate('9.1'), 80)));
  expect(await portal.only('issue/incidents')).toMatchObject({
    name: `${VPN} may be vulnerable to CVE-2099-0001`,
    subcategory: 'New vulnerable asset found',
    priority: 'high',
    reasons: [expect.stringMatching(/^Possible: .* Its version was not compared/)],
  });
  expect(await portal.names('catalog/vulnerabilities', 'assets:*')).toEqual(['CVE-2099-0001']);

  const stated = vulners('CVE-2099-0001 8.1&#xa;CVE-2099-0003 9.8&#xa;CVE-2099-0004 4.3');
  await portal.import(nmapRun({ day: '2026-03-03' }, vpn(edgeGate('9.1', stated))));
  expect((await portal.only('issue/incidents', 'priority:critical assets:*')).name).toBe(
    `${VPN} is vulnerable to CVE-2099-0001 and 1 more`,
  );

  await portal.import(nmapRun({ day: '2026-03-04' }, vpn(80)));
  expect(await portal.only('assets')).toMatchObject({ cves: [], priority: null });
  expect(await portal.total('catalog/vulnerabilities', 'assets:*')).toBe(0);
  expect(await portal.total('issue/incidents')).toBe(2);
});

test("even an administrator's scan is private, and needs the module", async () => {
  const portal = await freshPortal();
  const other = await portal.asNewClient('Other');
  const scan = nmapRun({ day: '2026-03-01' }, vpn(443));
  await portal.import(scan);
  expect([await portal.total('assets'), await other.total('assets')]).toEqual([1, 0]);
  const basic = await portal.asNewClient('Basic', { modules: ['SERVICE_BASE'] });
  expect((await basic.import(scan)).error?.message).toMatch(/need the Attack Surface module/);
});

test('a CVE that a script tested for and did not find is not stated', () => {
  const script = (state: string, id: string) =>
    `<script id="http-vuln" output="&#xa; State: ${state}&#xa; IDs: CVE:${id}"/>`;
  const scripts = script('NOT VULNERABLE', 'CVE-2099-0001') + script('VULNERABLE', 'CVE-2099-0002');
  const scan = scanOf(nmapRun({ day: '2026-03-01' }, vpn(nmapPort(80, scripts))));
  expect(scan?.hosts[0].ports[0].cves).toEqual([{ name: 'CVE-2099-0002', cvss: null }]);
});

test('nmap XML that declares entities, or is cut off, is refused', () => {
  const whole = nmapRun({ day: '2026-03-01' }, vpn(443));
  expect(() => scanOf(whole.replace('nmaprun>', 'nmaprun [<!ENTITY a "b">]>'))).toThrow(/entities/);
  expect(() => scanOf(whole.slice(0, -60))).toThrow(/truncated/);
});

test.skipIf(!hasRealData)('the real output of all three tools loads whole', async () => {
  const portal = await freshPortal();
  const reports = await portal.importPaths(realFile('asset-scans'));
  expect(reports.map(({ format, skipped }) => `${format} ${skipped}`)).toEqual(
    ['httpx', 'nmap XML', 'nmap XML', 'nmap XML', 'subfinder', 'subfinder'].map(
      (name) => `${name} 0`,
    ),
  );
  const scanned = await portal.only('assets', 'cves.name:CVE-2019-6111');
  expect(scanned).toMatchObject({
    name: '10.250.195.71',
    technologies: expect.arrayContaining(['OpenSSH', 'MySQL']),
  });
  expect(scanned.open_ports).toHaveLength(25);
  expect((await portal.only('assets', 'nginx')).ports).toMatchObject([
    { number: 80, title: 'generic-app' },
  ]);
  expect((await portal.only('assets', 'scanme.nmap.org')).open_ports).toHaveLength(4);
});
