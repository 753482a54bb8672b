import { describe, expect, it } from 'vitest';
import { AMBER_STRICT, OLD_WHITE, stixBundle, stixObject } from '../support/invented-exchange.ts';
import { freshPortal, type TestPortal } from '../support/test-portal.ts';

const FINISHED = 'issue/finished_intel';
const ACTORS = 'catalog/threat_actors';
const STRICT = { object_marking_refs: [AMBER_STRICT] };

function exported(portal: TestPortal, path: string, format: string) {
  return portal.call('POST', 'exports', { path, format, filter: '' });
}

function openReportOn(...members: { id: string }[]) {
  const report = stixObject('report', 99, {
    name: 'Open report',
    description: 'It was also seen at 192.0.2.1.',
    object_refs: members.map(({ id }) => id),
    object_marking_refs: [OLD_WHITE],
  });
  return stixBundle(report, ...members);
}

async function setDefault(portal: TestPortal, name: string, tlp: string) {
  const { id } = await portal.only('catalog/sources', `name:"${name}"`);
  await portal.call('PATCH', `catalog/sources/${id}`, { default_tlp: tlp });
}

describe('the marking of an export', () => {
  it('counts the entries that a CSV row names', async () => {
    const portal = await freshPortal();
    await portal.import(openReportOn(stixObject('intrusion-set', 1, { name: 'Stoat', ...STRICT })));
    expect((await portal.only(FINISHED)).tlp).toBe('CLEAR');
    const { text, file_name: fileName } = await exported(portal, FINISHED, 'csv');
    expect(text).toMatch(/"TLP:AMBER\+STRICT".*"Stoat"/);
    expect(fileName).toBe('Open-report-TLP-AMBER-STRICT.csv');
  });

  it("gives an unmarked entry its source's default, alone or in a report", async () => {
    const portal = await freshPortal();
    await portal.import(openReportOn(stixObject('intrusion-set', 1, { name: 'Stoat' })));
    expect((await exported(portal, ACTORS, 'csv')).tlp).toBe('AMBER');
    await setDefault(portal, 'Unnamed publisher', 'RED');
    for (const path of [ACTORS, FINISHED]) {
      expect((await exported(portal, path, 'csv')).text).toContain('TLP:RED');
      expect((await exported(portal, path, 'stix')).text).toContain('TLP:RED');
    }
  });
});

describe("a source's default marking", () => {
  it('marks its unmarked signals where they are listed, looked up and exported', async () => {
    const portal = await freshPortal();
    await portal.import('host,tlp\nbare.example,\nopen.example,green\n');
    await setDefault(portal, 'Host lists', 'RED');
    expect(await portal.only('signals', 'tlp:red')).toMatchObject({
      title: 'bare.example',
      tlp: 'RED',
    });
    expect(await portal.only('signals', 'NOT tlp:RED')).toMatchObject({ tlp: 'GREEN' });
    const { data } = await portal.call('POST', 'lookup', { text: 'bare.example' });
    expect(data[0].hits).toMatchObject([{ tlp: 'RED' }]);
    expect((await exported(portal, 'signals', 'indicators')).text).toBe(
      '# TLP:RED\nbare.example\n\n# TLP:GREEN\nopen.example\n',
    );
  });
});

describe('the marking of a hit', () => {
  it("is its indicator's where that is stricter than its report's", async () => {
    const portal = await freshPortal();
    const patterns = [
      "ipv4-addr:value = '198.51.100.7'",
      "url:value = 'https://a.bad.example/x/run.exe'",
    ];
    const indicators = patterns.map((pattern, at) =>
      stixObject('indicator', at, { pattern: `[${pattern}]`, ...STRICT }),
    );
    await portal.import(openReportOn(...indicators));
    const text = '192.0.2.1 198.51.100[.]7 bad.example http://a.bad.example/x/run.exe run.exe';
    const { data } = await portal.call('POST', 'lookup', { text });
    const [inProse, ...marked] = data.map(({ hits }) => hits[0].tlp);
    expect(inProse).toBe('CLEAR');
    expect(marked).toEqual(Array(4).fill('AMBER+STRICT'));
  });
});
