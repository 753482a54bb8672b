import { describe, expect, test } from 'vitest';
import { rawEvent, reportedCatalogue } from '../support/invented-reports.ts';
import { freshPortal } from '../support/test-portal.ts';

const FINISHED = 'issue/finished_intel';
const RAW = 'issue/raw_intel';

function namesOf(records: { name: string }[]) {
  return records.map(({ name }) => name);
}

async function portalWithCatalogue() {
  const portal = await freshPortal();
  await portal.import(reportedCatalogue);
  const heron = await portal.only('catalog/threat_actors', 'name:"Slate Heron"');
  return { portal, heron };
}

async function portalWithRawItem() {
  const { portal, heron } = await portalWithCatalogue();
  await portal.import(rawEvent(1, 'A wave of lures'));
  return { portal, heron, raw: await portal.only(RAW) };
}

describe('writing a report', () => {
  test('defanged indicators are stored refanged, and found in either spelling', async () => {
    const portal = await freshPortal();
    const iocs = 'See hxxps://203.0.113[.]9/in\r\nand billing[at]shop[.]example.';
    const report = await portal.call('POST', FINISHED, { name: 'Invoice lures', iocs });

    expect(report.indicators).toMatchObject([
      { type: 'url', value: 'https://203.0.113.9/in' },
      { type: 'email', value: 'billing@shop.example' },
    ]);
    expect(await portal.total(FINISHED, 'billing[at]shop[.]example')).toBe(1);
    expect(await portal.total(FINISHED, 'https://203.0.113.9/in')).toBe(1);
  });

  test('the analyst chooses what an ambiguous name is', async () => {
    const portal = await freshPortal();
    for (const type of ['domain', 'filename']) {
      const body = { name: 'Lure', iocs: 'payroll.zip', ioc_types: { 'payroll.zip': type } };
      expect((await portal.call('POST', FINISHED, body)).indicators).toMatchObject([{ type }]);
    }
  });

  test('a chosen sector makes it relevant to a profile in that sector', async () => {
    const portal = await freshPortal();
    await portal.call('PUT', 'profile', { industry_sectors: ['Health'] });
    const [health] = await portal.list('catalog/sectors', 'Health');
    await portal.call('POST', FINISHED, { name: 'For us', related: [health.id] });
    await portal.call('POST', FINISHED, { name: 'For others' });
    expect(await portal.names(FINISHED, 'relevant:true')).toEqual(['For us']);
  });

  test('an actor that the text names is linked, but is not listed as chosen', async () => {
    const { portal, heron } = await portalWithCatalogue();
    const body = { name: 'Lures', description: 'Amber Stoat sent them.', related: [heron.id] };
    const { id } = await portal.call('POST', FINISHED, body);

    const report = await portal.get(`${FINISHED}/${id}`);
    expect(namesOf(report.threat_actors)).toEqual(['Amber Stoat', 'Slate Heron']);
    expect(namesOf((await portal.get(`${FINISHED}/${id}/related`)).data)).toEqual(['Slate Heron']);
  });

  test.each([
    [{}, 'name: A report needs a title'],
    [{ name: '  ' }, 'name: A report needs a title'],
    [{ name: 'A', tlp: 'PINK' }, 'tlp'],
    [{ name: 'A', iocs: 'nothing here' }, 'iocs: The text holds no indicator'],
    [{ name: 'A', related: [987_654] }, 'related: There is no entry 987654'],
    [{ name: 'A', title: 'B' }, 'title'],
  ])('%j is refused with its cause, and stores nothing', async (request, cause) => {
    const portal = await freshPortal();
    const { status, body } = await portal.send('POST', FINISHED, request);
    expect([status, body.message]).toEqual([400, expect.stringContaining(cause)]);
    expect(await portal.total(FINISHED)).toBe(0);
  });
});

describe('editing a report', () => {
  test('what is not sent is kept, and an emptied list is emptied', async () => {
    const { portal, heron } = await portalWithCatalogue();
    const body = { name: 'First', tlp: 'RED', iocs: 'a.example', related: [heron.id] };
    const { id } = await portal.call('POST', FINISHED, body);
    const edit = (change: object) => portal.call('PATCH', `${FINISHED}/${id}`, change);

    const kept = { tlp: 'RED', iocs: 'a.example', threat_actors: [{ id: heron.id }] };
    expect(await edit({ name: 'Second' })).toMatchObject({ ...kept, name: 'Second' });
    const emptied = { tlp: null, indicators: [], threat_actors: [] };
    expect(await edit({ tlp: null, iocs: '', related: [] })).toMatchObject(emptied);
    expect(await edit({ related: [heron.id] })).toMatchObject({
      threat_actors: [{ id: heron.id }],
    });
  });

  test('the category follows the title, unless the analyst states one', async () => {
    const portal = await freshPortal();
    const { id, category } = await portal.call('POST', FINISHED, { name: 'A botnet' });
    const edit = async (change: object) =>
      (await portal.call('PATCH', `${FINISHED}/${id}`, change)).category;

    expect(category).toBe('Botnet');
    expect(await edit({ category: 'Fraud' })).toBe('Fraud');
    expect(await edit({ name: 'A wiper' })).toBe('Fraud');
    expect(await edit({ category: null })).toBe('Destructive attack');
  });

  test('an edit of an older version is refused', async () => {
    const portal = await freshPortal();
    const { id, version } = await portal.call('POST', FINISHED, { name: 'First' });
    const headers = { 'If-Match': String(version) };
    const edit = (name: string) => portal.send('PATCH', `${FINISHED}/${id}`, { name }, headers);
    expect((await edit('Second')).status).toBe(200);
    expect((await edit('Third')).status).toBe(412);
  });
});

describe('raw intelligence', () => {
  test('a grade outlasts a newer import, and can be cleared', async () => {
    const { portal, raw } = await portalWithRawItem();
    const grade = (score: unknown) =>
      portal.send('PATCH', `${RAW}/${raw.id}`, { information_reliability_score: score });

    await grade(2);
    await portal.import(rawEvent(1, 'A second wave', { timestamp: '1772539200' }));
    const graded = { name: 'A second wave', information_reliability_score: '2 - Probably true' };
    expect(await portal.only(RAW)).toMatchObject(graded);
    for (const wrong of [0, 7, 12, 'B', 2.5]) expect((await grade(wrong)).status).toBe(400);
    expect((await grade(null)).body.information_reliability_score).toBeNull();
  });

  test('promotion keeps indicators, links, source and marking, and links both ways', async () => {
    const { portal, raw } = await portalWithRawItem();
    const report = await portal.call('POST', `${RAW}/${raw.id}/promote`, { analysts_note: 'Ours' });

    const { name, indicators, threat_actors, attcks, sources, published_at } = raw;
    expect([indicators, threat_actors, attcks, sources].map(({ length }) => length)).not.toContain(
      0,
    );
    expect(report).toMatchObject({
      name,
      indicators,
      threat_actors,
      attcks,
      sources,
      published_at,
    });
    expect(report).toMatchObject({
      tlp: 'AMBER',
      analysts_note: 'Ours',
      raw_intel: [{ id: raw.id }],
    });
    expect((await portal.only(RAW)).finished_intel).toMatchObject([{ id: report.id }]);
  });

  test('promoting again changes the note and nothing else', async () => {
    const { portal, raw } = await portalWithRawItem();
    const promote = (body: object) => portal.call('POST', `${RAW}/${raw.id}/promote`, body);
    const { id } = await promote({ analysts_note: 'First' });
    await portal.call('PATCH', `${FINISHED}/${id}`, { name: 'Our title' });

    expect(await promote({})).toMatchObject({ id, analysts_note: 'First' });
    await promote({ analysts_note: 'Second' });
    expect(await portal.only(FINISHED)).toMatchObject({
      name: 'Our title',
      analysts_note: 'Second',
    });
  });

  test("editing a promoted report keeps its source, its origin and each indicator's details", async () => {
    const { portal, raw, heron } = await portalWithRawItem();
    const { id, iocs } = await portal.call('POST', `${RAW}/${raw.id}/promote`, {});
    const change = { iocs: `${iocs.replaceAll('.', '[.]')}\nnew[.]example`, related: [heron.id] };
    const report = await portal.call('PATCH', `${FINISHED}/${id}`, change);

    expect(report.indicators).toMatchObject([...raw.indicators, { value: 'new.example' }]);
    expect(report).toMatchObject({ sources: raw.sources, raw_intel: [{ id: raw.id }], attcks: [] });
  });
});

describe('clients', () => {
  test("another client's report is not found, even if an administrator wrote it", async () => {
    const { portal, raw } = await portalWithRawItem();
    const { id } = await portal.call('POST', `${RAW}/${raw.id}/promote`, { analysts_note: 'Ours' });
    const other = await portal.asNewClient('Other');

    expect((await other.send('GET', `${FINISHED}/${id}`)).status).toBe(404);
    expect((await other.send('GET', `${FINISHED}/${id}/related`)).status).toBe(404);
    expect((await other.send('PATCH', `${FINISHED}/${id}`, { name: 'Mine' })).status).toBe(404);
    expect((await other.only(RAW)).finished_intel).toEqual([]);
    expect((await other.call('POST', `${RAW}/${raw.id}/promote`, {})).id).not.toBe(id);
  });

  test('writing takes an analyst with the module, and grading common data an administrator', async () => {
    const { portal, raw } = await portalWithRawItem();
    const reader = await portal.asNewClient('Reader', { roles: ['ROLE_CLIENT_USER'] });
    const basic = await portal.asNewClient('Basic', { modules: ['SERVICE_BASE'] });
    const analyst = await portal.asNewClient('Analyst');

    expect((await reader.send('POST', FINISHED, { name: 'A' })).status).toBe(403);
    expect((await basic.send('POST', FINISHED, { name: 'A' })).status).toBe(402);
    const grade = { information_reliability_score: 1 };
    expect((await analyst.send('PATCH', `${RAW}/${raw.id}`, grade)).status).toBe(403);
  });
});
