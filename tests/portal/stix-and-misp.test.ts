import { describe, expect, it } from 'vitest';
import { readPattern } from '#portal/formats/exchange/stix-pattern.ts';
import {
  mispEvent,
  OLD_WHITE,
  stixBundle,
  stixObject,
  threeMarkings,
} from '../support/invented-exchange.ts';
import { freshPortal, type TestPortal } from '../support/test-portal.ts';

const RAW = 'issue/raw_intel';
const MD5 = 'a'.repeat(32);

async function markings(portal: TestPortal, path = RAW) {
  const { indicators } = await portal.only(path);
  return indicators.map(({ tlp }) => tlp);
}

describe('STIX patterns', () => {
  it.each([
    [
      "[network-traffic:src_ref.type = 'ipv4-addr' AND network-traffic:src_ref.value = '192.0.2.1']",
      ['ip-dst 192.0.2.1'],
    ],
    [
      "[file:hashes.'SHA-256'='ab' AND file:hashes.md5 = 'cd' AND file:size = 4]",
      ['sha256 ab', 'md5 cd'],
    ],
    ["[domain-name:value IN ('a.example', 'b.example')]", ['domain a.example', 'domain b.example']],
    [String.raw`[file:name = 'it\'s C:\\x']`, [String.raw`filename it's C:\x`]],
    ["[url:value != 'http://a.example']", ["stix-pattern [url:value != 'http://a.example']"]],
    ["[app:id='org.example']", ['app:id org.example']],
  ])('reads %s', (pattern, expected) => {
    expect(readPattern(pattern)?.map(({ type, value }) => `${type} ${value}`)).toEqual(expected);
  });
});

describe('STIX bundles', () => {
  it("gives an unmarked indicator its source's default, and follows a change of it", async () => {
    const portal = await freshPortal();
    await portal.import(threeMarkings());
    expect(await markings(portal)).toEqual(['CLEAR', 'AMBER+STRICT', 'AMBER']);

    const source = await portal.only('catalog/sources', 'name:"Harbour CERT"');
    await portal.call('PATCH', `catalog/sources/${source.id}`, { default_tlp: 'GREEN' });
    expect(await markings(portal)).toEqual(['CLEAR', 'AMBER+STRICT', 'GREEN']);
    expect((await portal.only(RAW)).tlp).toBe('AMBER+STRICT');
    expect(await portal.import(threeMarkings())).toMatchObject({ added: 0, updated: 0 });
  });

  it('does not open an unmarked indicator because its report is open', async () => {
    const portal = await freshPortal();
    const indicator = stixObject('indicator', 1, { pattern: `[file:hashes.MD5 = '${MD5}']` });
    const properties = {
      name: 'Open',
      object_refs: [indicator.id],
      object_marking_refs: [OLD_WHITE],
    };
    await portal.import(stixBundle(indicator, stixObject('report', 2, properties)));
    expect(await markings(portal, 'issue/finished_intel')).toEqual(['AMBER']);
  });

  it("keeps an actor's capability, motivation and targets, past a bad object", async () => {
    const portal = await freshPortal();
    const stated = { sophistication: 'expert', primary_motivation: 'personal-gain' };
    const actor = stixObject('threat-actor', 1, { name: 'Amber Stoat', ...stated });
    const place = stixObject('location', 2, { country: 'pl' });
    const ends = { relationship_type: 'targets', source_ref: actor.id, target_ref: place.id };
    const bundle = stixBundle(
      actor,
      place,
      stixObject('relationship', 3, ends),
      stixObject('indicator', 4),
    );
    expect(await portal.import(bundle)).toMatchObject({
      added: 1,
      problems: [{ reason: 'pattern: It is missing' }],
    });
    expect(
      await portal.only('catalog/threat_actors', 'targeted_locations.name:Poland'),
    ).toMatchObject({
      threat_actor_capability: 'advanced',
      threat_actor_motivation: 'Personal gain',
    });
  });

  it('refuses STIX 1 XML by name', async () => {
    const portal = await freshPortal();
    const { error } = await portal.import('<?xml version="1.0"?><stix:STIX_Package id="a"/>');
    expect(error?.message).toContain('STIX 1');
  });
});

describe('MISP events', () => {
  it('splits composite values, and leaves out deleted and bad attributes', async () => {
    const portal = await freshPortal();
    const Attribute = [
      { type: 'filename|md5', value: `a.dll|${MD5.toUpperCase()}`, to_ids: false },
      { type: 'ip-dst|port', value: '192.0.2.1|443', Tag: [{ name: 'tlp:red' }] },
      { type: 'domain', value: 'gone.example', deleted: true },
      { type: 'sha1', value: 'too short' },
    ];
    const Tag = [{ name: 'tlp:green' }, { name: 'misp-galaxy:threat-actor="Amber Stoat"' }];
    const report = await portal.import({ Event: mispEvent(1, { Attribute, Tag }) });
    expect(report).toMatchObject({ added: 1, skipped: 1 });
    expect(await portal.only(RAW)).toMatchObject({
      tags: ['Amber Stoat'],
      indicators: [
        { type: 'filename', value: 'a.dll', tlp: 'GREEN', to_ids: false },
        { type: 'md5', value: MD5 },
        { type: 'ipv4', value: '192.0.2.1', tlp: 'RED', comment: 'port: 443' },
      ],
    });
  });

  it('gives each of several events its own publisher', async () => {
    const portal = await freshPortal();
    const events = [mispEvent(1), mispEvent(2, { Orgc: { name: 'Quay Labs' } }), { Orgc: {} }];
    const report = await portal.import({ response: events.map((Event) => ({ Event })) });
    expect(report).toMatchObject({ added: 2, skipped: 1 });
    expect(await portal.names(RAW, 'sources.name:"Quay Labs"')).toEqual(['Event 2']);
  });

  it("understands a feed's manifest and hashes, and stores nothing from them", async () => {
    const portal = await freshPortal();
    const { uuid, ...listed } = mispEvent(1);
    for (const file of [{ [uuid]: listed }, `${MD5},${uuid}\r\n`]) {
      expect(await portal.import(file)).toMatchObject({ error: null, added: 0 });
    }
    expect(await portal.total(RAW)).toBe(0);
  });
});
