import { expect, test } from 'vitest';
import { hasRealData, realFile } from '../support/real-data.ts';
import { freshPortal, type TestPortal } from '../support/test-portal.ts';

function warningList(name: string, type: string, list: unknown[], version = 1) {
  return { name, description: '', type, version, list };
}

async function listsHolding(portal: TestPortal, text: string) {
  return (await portal.call('POST', 'lookup', { text })).data[0].lists;
}

test('a newer release replaces the older, in either order', async () => {
  const older = warningList('Hosting ranges', 'cidr', ['192.0.2.0/24', '203.0.113.0/24'], 1);
  const newer = warningList('Hosting ranges', 'cidr', ['203.0.113.0/24', '198.51.100.7'], 2);
  for (const releases of [
    [older, newer],
    [newer, older],
  ]) {
    const portal = await freshPortal();
    for (const release of releases) await portal.import(release);
    expect(await listsHolding(portal, '192.0.2.1')).toEqual([]);
    expect(await listsHolding(portal, '198.51.100.7')).toMatchObject([{ kind: 'datacenter' }]);
  }
});

test('a range list says when nothing tells its kind, and reports a bad line', async () => {
  const portal = await freshPortal();
  const report = await portal.import('192.0.2.0/24 ; a\n192.0.2.0/33\n2001:db8::/32\n', 'list.txt');
  expect(report).toMatchObject({ added: 2, problems: [{ record: 'line 2' }] });
  expect(report?.notes.join()).toContain('datacenter or VPN');
  expect(await listsHolding(portal, '192.0.2.9')).toMatchObject([{ kind: 'other', name: 'list' }]);
});

test('lists of one name in folders for each kind stay apart, and a copy adds nothing', async () => {
  const portal = await freshPortal();
  await portal.import('192.0.2.0/24\n', 'lists_vpn/datacenter/ipv4.txt');
  await portal.import('192.0.2.0/25\n', 'lists_vpn/vpn/ipv4.txt');
  expect(await portal.import('192.0.2.0/25\r\n', 'vpn copy.txt')).toMatchObject({ added: 0 });
  expect(await listsHolding(portal, '192.0.2.1')).toMatchObject([
    { kind: 'datacenter' },
    { kind: 'vpn' },
  ]);
});

test('a hostname list covers subdomains and says so, and a string list does not', async () => {
  const portal = await freshPortal();
  await portal.import(warningList('Dynamic DNS domains', 'hostname', ['.dyn.example']));
  await portal.import(warningList('Top 10 sites', 'string', ['news.example']));
  expect(await listsHolding(portal, 'https://a.dyn.example/x')).toMatchObject([
    { kind: 'dynamic_dns', parent: 'dyn.example' },
  ]);
  expect(await listsHolding(portal, 'news.example')).toMatchObject([
    { kind: 'popular', parent: null },
  ]);
  expect(await listsHolding(portal, 'a.news.example')).toEqual([]);
  expect(await listsHolding(portal, 'notdyn.example')).toEqual([]);
});

test('a warning list of patterns is refused by its type', async () => {
  const report = await (await freshPortal()).import(warningList('Patterns', 'regex', ['/a/']));
  expect(report?.error?.message).toContain('of type "regex"');
});

test.skipIf(!hasRealData).each([
  ['ip-ranges/datacenter-ipv4.txt', 42_566, '1.12.0.1', 'datacenter'],
  ['ip-ranges/datacenter-ipv6.txt', 8752, '2001:310::1', 'datacenter'],
  ['ip-ranges/vpn-ipv4.txt', 10_862, '2.26.157.1', 'vpn'],
  ['ip-ranges/vpn-ipv6.txt', 498, '2001:550:1d05::1', 'vpn'],
  ['misp-warninglists/amazon-aws.json', 3847, '1.178.1.1', 'datacenter'],
  ['misp-warninglists/cloudflare.json', 22, '103.21.244.1', 'datacenter'],
  ['misp-warninglists/google-gcp.json', 471, '104.154.113.1', 'datacenter'],
  ['misp-warninglists/cisco_top20k.json', 19_997, '0-courier.push.apple.com', 'popular'],
  ['misp-warninglists/tranco10k.json', 9995, 'zyxel.com', 'popular'],
  ['misp-warninglists/dynamic-dns.json', 35_467, 'a.0000004.xyz', 'dynamic_dns'],
  ['misp-warninglists/url-shortener.json', 255, '2ly.link', 'url_shortener'],
])('%s imports its %i entries once', async (file, count, member, kind) => {
  const portal = await freshPortal();
  const [first, second] = await portal.importPaths(realFile(file), realFile(file));
  expect(first).toMatchObject({ added: count, skipped: 0, notes: [] });
  expect(second).toMatchObject({ added: 0, updated: 0, unchanged: count });
  expect(await listsHolding(portal, member)).toMatchObject([{ kind }]);
});

test.each([
  '198.51.100.20\n198.51.100.21\n203.0.113.0/24\n',
  '198.51.100.20/32\n198.51.100.21/32\n203.0.113.0/24\n',
  'ip,comment\n198.51.100.20,a\n198.51.100.21,b\n203.0.113.0/24,c\n',
  '198.51.100.20 ; a\n198.51.100.21 ; b\n203.0.113.0/24 ; c\n',
])('mostly single addresses of no known kind are indicators: %j', async (text) => {
  const portal = await freshPortal();
  await portal.import(text, 'blocked.txt');
  expect((await portal.only('issue/raw_intel')).indicators).toMatchObject([
    { type: 'ipv4', value: '198.51.100.20' },
    { type: 'ipv4', value: '198.51.100.21' },
    { type: 'other', source_type: 'cidr', value: '203.0.113.0/24' },
  ]);
});

test('mostly single addresses of a known kind stay a range list', async () => {
  const portal = await freshPortal();
  await portal.import('198.51.100.20\n198.51.100.21\n203.0.113.0/24\n', 'vpn.txt');
  expect(await listsHolding(portal, '198.51.100.20')).toMatchObject([{ kind: 'vpn' }]);
});
