import { describe, expect, it } from 'vitest';
import { WATCHFLOOR_EXTENSION } from '#portal/formats/exchange/export-details.ts';
import { stixBundle, stixObject, threeMarkings } from '../support/invented-exchange.ts';
import { freshPortal, type TestPortal } from '../support/test-portal.ts';

const FINISHED = 'issue/finished_intel';
const RAW = 'issue/raw_intel';
const ACTORS = 'catalog/threat_actors';

async function exported(portal: TestPortal, path: string, format: string) {
  return (await portal.call('POST', 'exports', { path, format, filter: '' })).text;
}

async function promoteSomething(portal: TestPortal) {
  await portal.import(threeMarkings());
  await portal.call('POST', `${RAW}/${(await portal.only(RAW)).id}/promote`, {});
}

describe.each(['stix', 'misp'])('a round trip through %s', (format) => {
  it("leaves a client's report, and the entries that it names, with that client", async () => {
    const portal = await freshPortal();
    const analyst = await portal.asNewClient('Unused', { clientId: 1, clientIds: [1] });
    await analyst.import(stixBundle(stixObject('intrusion-set', 1, { name: 'Secret Stoat' })));
    const related = [(await portal.only(ACTORS)).id];
    const { id } = await portal.call('POST', FINISHED, { name: 'Ours', tlp: 'RED', related });

    const report = await portal.import(await exported(portal, FINISHED, format));
    expect(report).toMatchObject({ added: 0, updated: 0, unchanged: 1 });
    expect(await portal.only(FINISHED)).toMatchObject({ id, author: 'Owner' });
    const other = await portal.asNewClient('Other');
    expect(await other.names(FINISHED)).toEqual([]);
    expect(await other.names(ACTORS)).toEqual([]);
  });

  it('leaves a report with its client, when the administrator who imports it is not theirs', async () => {
    const portal = await freshPortal();
    const [client, other] = [await portal.asNewClient('Ours'), await portal.asNewClient('Other')];
    await client.import(stixBundle(stixObject('intrusion-set', 1, { name: 'Secret Stoat' })));
    const related = [(await client.only(ACTORS)).id];
    const report = await client.call('POST', FINISHED, { name: 'Ours', tlp: 'RED', related });
    const original = await client.only(FINISHED);

    await portal.import(await exported(client, FINISHED, format));
    expect(await client.only(FINISHED)).toEqual({ ...original, id: report.id });
    expect([await other.names(FINISHED), await other.names(ACTORS)]).toEqual([[], []]);
  });

  it("tells our promoted report from another workspace's of the same id", async () => {
    const [ours, theirs] = [await freshPortal(), await freshPortal()];
    await promoteSomething(ours);
    await promoteSomething(theirs);
    const text = await exported(ours, FINISHED, format);
    expect(await ours.import(text)).toMatchObject({ added: 0, unchanged: 1 });
    expect(await theirs.import(text)).toMatchObject({ added: 1 });
    expect(await theirs.total(FINISHED)).toBe(2);
  });

  it('keeps the author, an unstated to_ids, and what is only mentioned', async () => {
    const [ours, theirs] = [await freshPortal(), await freshPortal()];
    const related = [(await ours.only('catalog/countries', 'external_id:ES')).id];
    const description = 'The operators are based in Russia.';
    await ours.call('POST', FINISHED, { name: 'Ours', description, related, iocs: '192.0.2.1' });
    const text = await exported(ours, FINISHED, format);
    expect(text).not.toMatch(/target-information=\\"Russia/);
    await theirs.import(text);

    const copy = await theirs.only(FINISHED);
    expect(copy.author).toBe('Owner');
    expect(copy.indicators[0]).not.toHaveProperty('to_ids');
    const { objects } = JSON.parse(await exported(theirs, FINISHED, 'stix'));
    const { extensions } = objects.find(({ type }) => type === 'report');
    const { subjects } = extensions[WATCHFLOOR_EXTENSION];
    const links = subjects.map(({ external_id: id, link }) => `${link} ${id}`);
    expect(links.toSorted()).toEqual(['mentions RU', 'targets ES']);
  });

  it("knows an alert of the importer's second client", async () => {
    const portal = await freshPortal();
    await portal.call('POST', 'issue/incidents', { name: 'Phish' });
    const partner = await portal.asNewClient('Partner', { clientIds: [1, 2] });
    const text = await exported(portal, 'issue/incidents', format);
    expect(await partner.import(text)).toMatchObject({ added: 0, unchanged: 1 });
  });
});
