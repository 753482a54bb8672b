import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { AMBER_STRICT, threeMarkings } from '../support/invented-exchange.ts';
import { freshPortal, type TestPortal } from '../support/test-portal.ts';

const ALERTS = 'issue/incidents';
const RAW = 'issue/raw_intel';

async function exported(portal: TestPortal, path: string, format: string) {
  return (await portal.call('POST', 'exports', { path, format, filter: '' })).text;
}

describe('exports', () => {
  it('keeps AMBER+STRICT as a marking in every format', async () => {
    const portal = await freshPortal();
    await portal.import(threeMarkings());
    const { objects } = JSON.parse(await exported(portal, RAW, 'stix'));
    const strict = objects.find(({ name }) => name === 'strict.example');
    expect(strict.object_marking_refs).toEqual([AMBER_STRICT]);
    expect(objects.find(({ id }) => id === AMBER_STRICT).name).toBe('TLP:AMBER+STRICT');

    const { Event } = JSON.parse(await exported(portal, RAW, 'misp'));
    expect(Event.Attribute[1].Tag).toEqual([{ name: 'tlp:amber+strict' }]);
    expect(await exported(portal, RAW, 'csv')).toContain('"TLP:AMBER+STRICT"');
    expect(await exported(portal, RAW, 'indicators')).toBe(
      '# TLP:AMBER+STRICT\nstrict.example\n\n# TLP:AMBER\nunmarked.example\n\n# TLP:CLEAR\nopen.example\n',
    );
  });

  it("puts an alert's newer fields after the columns that were released", async () => {
    const portal = await freshPortal();
    await portal.call('POST', ALERTS, { name: 'Odd login' });
    const [heading] = parse(await exported(portal, ALERTS, 'csv'), { bom: true });
    expect(heading.slice(-2)).toEqual(['assets', 'identities']);
  });

  it('shows formulas as text in a spreadsheet, and unchanged everywhere else', async () => {
    const portal = await freshPortal();
    const names = ['=2+3', '@brand_helpdesk'];
    for (const name of names) await portal.call('POST', ALERTS, { name });
    const csv = await exported(portal, ALERTS, 'csv');
    const rows = parse<{ name: string }>(csv, { bom: true, columns: true });
    expect(rows.map(({ name }) => name).toSorted()).toEqual(["'=2+3", "'@brand_helpdesk"]);

    const { objects } = JSON.parse(await exported(portal, ALERTS, 'stix'));
    const reports = objects.filter(({ type }) => type === 'report');
    expect(reports.map(({ name }) => name).toSorted()).toEqual(names);
    expect((await portal.names(ALERTS)).toSorted()).toEqual(names);
  });

  it.each(['stix', 'misp'])(
    "makes an alert's %s raw intelligence only elsewhere",
    async (format) => {
      const [ours, theirs] = [await freshPortal(), await freshPortal()];
      await ours.call('POST', ALERTS, { name: 'Phish', iocs: 'hxxps://a[.]example/in' });
      const text = await exported(ours, ALERTS, format);
      expect(await ours.import(text)).toMatchObject({ added: 0, unchanged: 1 });
      await theirs.import(text);
      expect(await theirs.only(RAW)).toMatchObject({ name: 'Phish', iocs: 'https://a.example/in' });
    },
  );

  it("exports a selection, and never another client's records", async () => {
    const portal = await freshPortal();
    const { id } = await portal.call('POST', ALERTS, { name: 'Ours' });
    await portal.call('POST', ALERTS, { name: 'Not selected' });
    const request = { path: ALERTS, format: 'csv', ids: [id] };
    expect((await portal.call('POST', 'exports', request)).count).toBe(1);
    const other = await portal.asNewClient('Other');
    expect((await other.send('POST', 'exports', request)).status).toBe(404);
    await expect(exported(other, ALERTS, 'csv')).rejects.toThrow('nothing to export');
  });

  it('names the limit on size, and the formats that a collection has', async () => {
    const portal = await freshPortal();
    const ids = Array.from({ length: 10_001 }, (_, index) => index);
    const { body } = await portal.send('POST', 'exports', { path: RAW, format: 'csv', ids });
    expect(body.message).toContain('limit of 10,000 records');
    await expect(exported(portal, 'signals', 'misp')).rejects.toThrow('csv or indicators');
  });
});
