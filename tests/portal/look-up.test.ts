import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ipSchema } from '#shared/api/ips.ts';
import { lookupSchema } from '#shared/api/lookup.ts';
import { hasRealData, realFile } from '../support/real-data.ts';
import { freshPortal, type TestPortal } from '../support/test-portal.ts';

const NOTE = `2026-03-04: Invoice lures

Indicators:
- https://203.0.113.9/in
- billing@shop.example
- www.bücher.example
- 2001:db8::7
- old.loader.dll
- https://payroll.zip/a
`;

async function lookUp(portal: TestPortal, text: string, types = {}) {
  return lookupSchema.parse(await portal.call('POST', 'lookup', { text, types })).data;
}

async function totals(portal: TestPortal, text: string) {
  return (await lookUp(portal, text)).map(({ total }) => total);
}

async function portalWithNote() {
  const portal = await freshPortal();
  await portal.import(NOTE);
  return portal;
}

async function seenBy(client: TestPortal) {
  const [row] = await lookUp(client, '203.0.113.9');
  return [row?.total, row?.network?.vpns, await client.total('ips')];
}

function addAlert(portal: TestPortal, iocs: string) {
  return portal.call('POST', 'issue/incidents', { name: 'Beacon', priority: 'high', iocs });
}

describe('look-up', () => {
  test('a defanged value is refanged, and finds the report and the alert that hold it', async () => {
    const portal = await portalWithNote();
    await addAlert(portal, 'hxxps://203.0.113[.]9/in\nbilling[at]shop[.]example');
    const rows = await lookUp(portal, 'hxxps://203.0.113[.]9/in from billing[at]shop[.]example');
    const hits = [
      { collection: 'incidents', name: 'Beacon' },
      { collection: 'raw_intel', name: 'Invoice lures', source: 'Indicator files' },
    ];
    for (const row of rows) row.hits.sort((one, other) => one.name.localeCompare(other.name));
    expect(rows).toMatchObject([
      { type: 'url', value: 'https://203.0.113.9/in', total: 2, hits },
      { type: 'email', value: 'billing@shop.example', total: 2, hits },
    ]);
  });

  test('another spelling of a value is a hit, and a value that only resembles it is not', async () => {
    const portal = await portalWithNote();
    const same =
      'xn--bcher-kva.example 2001:DB8:0::7 203.0.113.9 http://203.0.113.9/in/ OLD.loader.dll';
    expect(await totals(portal, same)).toEqual([1, 1, 1, 1, 1]);
    const alike = '3.0.113.9 https://203.0.113.9/ ling@shop.example www.shop.example loader.dll';
    expect(await totals(portal, `${alike} 2001:db8::70`)).toEqual([0, 0, 0, 0, 0, 0]);
  });

  test("a host that is only in a takedown is seen, by that takedown's client alone", async () => {
    const portal = await freshPortal();
    const [own, other] = [await portal.asNewClient('Eastwind'), await portal.asNewClient('Acme')];
    const request = { target: 'hxxps://signin.bad[.]example/in', description: 'Phishing' };
    const { id } = await own.call('POST', 'issue/takedowns', request);
    const text = 'signin.bad.example https://signin.bad.example/in';
    const seen = { total: 1, hits: [{ collection: 'takedowns', id }] };
    expect(await lookUp(own, text)).toMatchObject([seen, seen]);
    expect(await totals(other, text)).toEqual([0, 0]);
  });

  test('a URL that was never seen says when its host was', async () => {
    const [row] = await lookUp(await portalWithNote(), 'https://203.0.113.9/other');
    expect(row).toMatchObject({ total: 0, host: { value: '203.0.113.9', total: 1 } });
  });

  test('the analyst chooses the type of an ambiguous name', async () => {
    const portal = await freshPortal();
    await portal.import('cdn.payroll.zip.example\nhttps://cdn.payroll.zip/\n');
    expect(await lookUp(portal, 'Payroll.zip')).toMatchObject([
      { type: 'filename', value: 'Payroll.zip', alternative: 'domain', total: 0 },
    ]);
    expect(await lookUp(portal, 'Payroll.zip', { 'payroll.zip': 'domain' })).toMatchObject([
      { type: 'domain', value: 'payroll.zip', alternative: 'filename', total: 1 },
    ]);
  });

  test('hits are capped, and the total counts them all', async () => {
    const portal = await freshPortal();
    await portal.import(Array.from({ length: 30 }, (_, at) => `h${at}.shop.example`).join('\n'));
    const [row] = await lookUp(portal, 'shop.example');
    expect([row?.hits.length, row?.total]).toEqual([20, 30]);
  });

  test('it takes 10,000 indicators, and refuses more by naming the limit', async () => {
    const portal = await freshPortal();
    const text = Array.from({ length: 10_000 }, (_, at) => `h${at}.example`).join(' ');
    expect(await lookUp(portal, text)).toHaveLength(10_000);
    const { status, body } = await portal.send('POST', 'lookup', { text: `${text} 192.0.2.1` });
    expect([status, body.code]).toEqual([400, 'LimitExceeded']);
    expect(body.message).toContain('10,000');
  });

  test("it shows nothing of another client's data, or of a module that the user lacks", async () => {
    const portal = await portalWithNote();
    const first = await portal.asNewClient('First');
    await addAlert(first, '203.0.113.9\n198.51.100.1');
    await first.import('203.0.113.0/24', 'vpn.txt');
    await first.import('https://203.0.113.9/a\nhttps://203.0.113.9/b');
    const second = await portal.asNewClient('Second');
    const basic = await portal.asNewClient('Basic', { modules: ['SERVICE_BASE'] });

    expect(await seenBy(first)).toEqual([4, ['vpn'], 3]);
    expect(await seenBy(second)).toEqual([1, [], 2]);
    expect(await seenBy(basic)).toEqual([0, [], 0]);
  });

  test.skipIf(!hasRealData).each([
    [
      'stix-talos/uncovering-qilin-attack-methods-exposed-through-multiple-cases.json',
      /[\da-f]{64}/,
    ],
    ['misp-eset/misp-turla-comrat-v4-event.json', /"[\da-f]{40}"/i],
  ])('a hash from %s finds its report', async (file, hash) => {
    const portal = await freshPortal();
    await portal.importPaths(realFile(file));
    const [row] = await lookUp(portal, hash.exec(readFileSync(realFile(file), 'utf8'))?.[0] ?? '');
    const [hit] = row?.hits ?? [];
    const report = await portal.get(`issue/${hit?.collection}/${hit?.id}`);
    expect(report.iocs).toContain(row?.value);
  });
});

describe('IP addresses', () => {
  test('the list has each address that reports, alerts and signals hold, once', async () => {
    const portal = await portalWithNote();
    await addAlert(portal, '203.0.113[.]9\n10.1.2.3');
    await portal.import('date,url\n2026-05-06,http://198.51.100.4/a\n');
    expect(await portal.names('ips', '', { sort: 'ip' })).toEqual([
      '10.1.2.3',
      '198.51.100.4',
      '203.0.113.9',
      '2001:db8::7',
    ]);
    expect(await portal.only('ips', 'sightings:2')).toMatchObject({ ip: '203.0.113.9' });
    expect(await portal.only('ips', 'is_private:true')).toMatchObject({ ip: '10.1.2.3' });
  });

  test('it is searched by address, range, start, words of the record, and date', async () => {
    const portal = await portalWithNote();
    const found = (filter: string) => portal.names('ips', filter);
    for (const filter of [
      '203.0.113[.]9',
      '"203.0.112.0/23"',
      '203.0.113',
      '203.0*',
      'ip:203.0.113.9',
    ]) {
      expect(await found(filter), filter).toEqual(['203.0.113.9']);
    }
    expect(await found('invoice NOT 203.0.113.9')).toEqual(['2001:db8::7']);
    expect(await found('invoice AND published_at:[2026-03-01 TO 2026-03-31]')).toHaveLength(2);
    expect(await found('invoice AND published_at:[2026-03-01 TO 9999]')).toHaveLength(2);
    expect(await found('invoice AND published_at:[2026-04-01 TO *]')).toEqual([]);
    expect(await found('nothing')).toEqual([]);
    const { status, body } = await portal.send('GET', 'ips/?filter=threat_actors.id:4');
    expect([status, body.code]).toEqual([400, 'AttributeError']);
  });

  test('an address carries the strictest marking that it has anywhere', async () => {
    const portal = await freshPortal();
    await portal.import('TLP:GREEN\nioc,tlp\n192.0.2.1,red\n192.0.2.2,green\n');
    const ips = await portal.list('ips', '', { sort: 'ip' });
    expect(ips).toMatchObject([{ tlp: 'RED' }, { tlp: 'GREEN' }]);
    expect((await portal.get('ips/192.0.2.1')).tlp).toBe('RED');
  });

  test('any address is answered with its flags, though no record holds it', async () => {
    const portal = await freshPortal();
    await portal.import('198.51.100.0/25\n2001:db8::/32\n', 'datacenters.txt');
    await portal.import('# VPN exits\n198.51.100.64/26\n', 'exits.txt');
    const flags = async (address: string) => {
      const ip = ipSchema.parse(await portal.get(`ips/${address}`));
      return [ip.is_private, ...ip.datacenters, ...ip.vpns];
    };
    expect(await flags('198.51.100.127')).toEqual([false, 'datacenters', 'exits']);
    expect(await flags('198.51.100.63')).toEqual([false, 'datacenters']);
    expect(await flags('198.51.100.128')).toEqual([false]);
    expect(await flags('2001:DB8:1::1')).toEqual([false, 'datacenters']);
    expect(await flags('fd00::1')).toEqual([true]);
    expect(await flags('::ffff:192.168.0.1')).toEqual([true]);
    expect(await portal.only('ips', '2001:db8::9')).toMatchObject({ sightings: 0, source: null });
    expect((await portal.send('GET', 'ips/shop.example')).status).toBe(404);
  });
});
