import * as fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import {
  attackObject,
  attackRelationship,
  bundleOf,
  kevEntry,
  kevRelease,
  victim,
} from '../support/invented-data.ts';
import { freshPortal, TestPortal } from '../support/test-portal.ts';

let portal: TestPortal;

beforeAll(async () => {
  portal = await TestPortal.open();
  const heron = attackObject('intrusion-set', 'G9002', 'Slate Heron', {
    aliases: ['Grey Wader', 'Société Noire'],
  });
  const stoat = attackObject('intrusion-set', 'G9003', 'Amber Stoat', {
    description: 'A rival of Slate Heron.',
  });
  const lures = attackObject('attack-pattern', 'T9001', 'Lures');
  const invoices = attackObject('attack-pattern', 'T9001.001', 'Invoice Lures');
  const kit = attackObject('malware', 'S9001', 'Reedpipe');
  await portal.import(
    bundleOf(
      heron,
      stoat,
      lures,
      invoices,
      kit,
      attackRelationship(invoices, 'subtechnique-of', lures),
      attackRelationship(heron, 'uses', kit),
      attackRelationship(heron, 'uses', lures),
      attackRelationship(stoat, 'uses', lures),
      attackRelationship(kit, 'uses', invoices),
    ),
  );
  await portal.import(
    kevRelease([
      kevEntry('CVE-2099-0001', { dateAdded: '2026-01-31', knownRansomwareCampaignUse: 'Known' }),
      kevEntry('CVE-2099-00012', {
        dateAdded: '2026-02-01',
        dueDate: undefined,
        cwes: ['CWE-22', 'CWE-78'],
      }),
      kevEntry('CVE-2099-0003', {
        dateAdded: '2026-02-20',
        vendorProject: 'Quillmail',
        product: 'Server',
      }),
    ]),
  );
  await portal.import([
    victim('Marrow Lane', {
      description: 'Seen at https://pay.example/a/b?x=1&y=2#z and 2001:db8::7.',
      domain: 'www.lab.marrow.example',
    }),
    victim('Okuda', {
      description: '偽サイトで203.0.113.9を確認。billing@shop.example',
      country: 'JP',
      activity: 'Manufacturing',
      discovered: '2026-03-31 23:30:00',
    }),
    victim('Tolland', {
      description: 'Version 1.203.0.113.9, c2.example:8443 and notmarrow.example',
      country: 'DE',
      activity: 'Banking',
      group: 'palefox',
      discovered: '2025-12-01 10:00:00',
    }),
  ]);
});
afterAll(() => portal.close());

describe('filters', () => {
  test.each([
    ['catalog/threat_actors', '"grey wader"', ['Slate Heron']],
    ['catalog/threat_actors', 'societe', ['Slate Heron']],
    ['catalog/threat_actors', '"wader societe"', []],
    ['catalog/threat_actors', 'Slate Heron', ['Slate Heron', 'Amber Stoat']],
    ['catalog/threat_actors', 'name:heron', ['Slate Heron']],
    ['catalog/threat_actors', 'name:her*', ['Slate Heron']],
    ['catalog/threat_actors', 'Slate & Wader', ['Slate Heron']],
    ['catalog/threat_actors', 'external_id:g900*', ['Amber Stoat', 'Slate Heron']],
    ['catalog/threat_actors', 'external_id:G9_0*', []],
    ['catalog/threat_actors', 'malware_kits.attcks.external_id:T9001.001', ['Slate Heron']],
    ['catalog/threat_actors', 'attcks:T9001 AND NOT malware_kits:*', ['Amber Stoat']],
    ['catalog/threat_actors', 'raw_intel:*', []],
    ['catalog/attcks', 'NOT parents:*', ['Lures']],
    ['catalog/vulnerabilities', 'CVE-2099-0001', ['CVE-2099-0001']],
    ['catalog/vulnerabilities', 'priority:>high', ['CVE-2099-0001']],
    ['catalog/vulnerabilities', 'ransomware_use:true', ['CVE-2099-0001']],
    ['catalog/vulnerabilities', 'cwes:cwe-22', ['CVE-2099-00012']],
    ['catalog/vulnerabilities', 'affected.vendor:quillmail', ['CVE-2099-0003']],
    ['catalog/vulnerabilities', 'kev_added_at:2026-01', ['CVE-2099-0001']],
    ['catalog/vulnerabilities', 'kev_added_at:{2026-01-31 TO 2026-02-20}', ['CVE-2099-00012']],
    ['catalog/vulnerabilities', 'NOT kev_due_at:[2026-01-01 TO *]', ['CVE-2099-00012']],
    ['signals', '', ['Okuda', 'Marrow Lane', 'Tolland']],
    ['signals', '@timestamp:[2026-01-01 TO now]', ['Okuda', 'Marrow Lane']],
    ['signals', 'locations:Europe', ['Marrow Lane', 'Tolland']],
    ['signals', 'industries:Finance', ['Tolland']],
    ['signals', 'catalog.threatactor.name:palefox', ['Tolland']],
    ['signals', 'https://pay.example/a/b?x=1&y=2#z', ['Marrow Lane']],
    ['signals', '2001:0db8:0::7', ['Marrow Lane']],
    ['signals', 'marrow[.]example', ['Marrow Lane']],
    ['signals', '203.0.113[.]9', ['Okuda']],
    ['signals', 'billing[at]shop[.]example', ['Okuda']],
    ['signals', 'c2.example:8443', ['Tolland']],
    ['signals', 'サイト', ['Okuda']],
    ['signals', '偽サ', ['Okuda']],
    ['signals', '認', ['Okuda']],
    ['signals', 'サト', []],
  ])('%s: %s', async (collection, filter, expected) => {
    expect(await portal.names(collection, filter)).toEqual(expected);
  });

  test.each([
    ['filter=colour:red', 'AttributeError'],
    ['filter=raw_intel.colour:red', 'AttributeError'],
    ['filter=nothing.id:44', 'AttributeError'],
    ['filter=constructor:x', 'AttributeError'],
    ['filter=(a', 'FilterSyntaxError'],
    ['filter=updated_at:soon', 'ValidationError'],
    ['sort=colour', 'AttributeError'],
    ['include=colour', 'AttributeError'],
    ['agg=colour', 'AttributeError'],
    ['agg=name(limit:0)', 'ValidationError'],
    ['length=1001', 'ValidationError'],
    ['tz=Mars/Olympus', 'ValidationError'],
  ])('%s is a 400 with code %s', async (query, code) => {
    expect(await portal.send('GET', `catalog/threat_actors/?${query}`)).toMatchObject({
      status: 400,
      body: { code },
    });
  });

  test('a filter of the most terms allowed runs', async () => {
    const filter = [...Array.from({ length: 1023 }, (_, index) => `w${index % 99}`), 'wader'].join(
      ' OR ',
    );
    expect(await portal.names('catalog/threat_actors', filter)).toEqual(['Slate Heron']);
  });

  test('no filter makes the portal fail, and NOT always gives the rest', async () => {
    const fields = [
      '',
      '',
      'name:',
      'id:',
      'cwes:',
      'kev_due_at:',
      'technologies:',
      'technologies.name:',
      'relevant:',
      'title:',
    ];
    const value = fc.oneof(
      fc.string({ maxLength: 6 }),
      fc.constantFrom('*', 'true', '"', '[* TO now]', 'edge*', "';--", 'NEAR(a b)', '^'),
    );
    const clause = fc.tuple(fc.constantFrom(...fields), value).map((parts) => parts.join(''));
    const filters = fc
      .array(clause, { minLength: 1, maxLength: 3 })
      .map((clauses) => clauses.join(' OR '));
    const ask = (filter: string) =>
      portal.send('GET', `catalog/vulnerabilities?filter=${encodeURIComponent(filter)}`);
    await fc.assert(
      fc.asyncProperty(filters, async (filter) => {
        const [matching, rest] = [await ask(`(${filter} )`), await ask(`NOT (${filter} )`)];
        expect([200, 400]).toContain(matching.status);
        const isWhole = matching.status === 200 && !/[()]/.test(filter);
        expect(isWhole ? matching.body.total + rest.body.total : 3).toBe(3);
      }),
      { seed: 20_260_102, numRuns: 500 },
    );
  });
});

describe('lists', () => {
  test('sort, start and length give a page, and the total counts them all', async () => {
    const page = await portal.get('catalog/vulnerabilities/', {
      sort: '-priority,-name',
      start: 1,
      length: 1,
    });
    expect(page).toMatchObject({ total: 3, data: [{ name: 'CVE-2099-0003' }] });
  });

  test('resource_id finds a record only in its own collection', async () => {
    const { id } = await portal.only('catalog/malware_kits');
    expect((await portal.get('catalog/malware_kits', { resource_id: id })).total).toBe(1);
    expect(await portal.get('catalog/attcks', { resource_id: id })).toEqual({
      data: [],
      total: 0,
      aggregations: {},
    });
    expect((await portal.send('GET', `catalog/attcks/${id}`)).status).toBe(404);
  });

  test('includes nest, and keep the original JSON', async () => {
    const actor = await portal.only(
      'catalog/threat_actors',
      'name:heron',
      'malware_kits.attcks,context,versions',
    );
    expect(actor.malware_kits).toMatchObject([
      { name: 'Reedpipe', attcks: [{ external_id: 'T9001.001' }] },
    ]);
    expect(actor.context).toEqual({ attcks: 1, malware_kits: 1, sources: 1 });
    expect(actor.versions).toMatchObject([
      { source: 'mitre-attack', original: { id: 'intrusion-set--G9002' } },
    ]);
  });

  test('aggregations count by relation, value and month', async () => {
    const agg = 'technologies(limit:1),priority,kev_added_at(by:month)';
    expect((await portal.get('catalog/vulnerabilities', { length: 0, agg })).aggregations).toEqual({
      technologies: [{ key: expect.any(Number), name: 'Bastionware', count: 2 }],
      priority: [
        { key: 'high', name: 'high', count: 2 },
        { key: 'critical', name: 'critical', count: 1 },
      ],
      kev_added_at: [
        { key: '2026-01', name: '2026-01', count: 1 },
        { key: '2026-02', name: '2026-02', count: 2 },
      ],
    });
    const { aggregations } = await portal.get('signals', {
      agg: 'threat_actors',
      filter: 'NOT Okuda',
    });
    expect(aggregations.threat_actors).toMatchObject([
      { name: 'cinderlock', count: 1 },
      { name: 'palefox', count: 1 },
    ]);
  });
});

describe('time zones', () => {
  test.each([
    ['UTC', '2026-03-31', '2026-03'],
    ['Europe/Berlin', '2026-04-01', '2026-04'],
  ])('in %s, 23:30 UTC on 31 March is filtered as %s and charted in %s', async (tz, day, month) => {
    const page = await portal.get('signals', { filter: `@timestamp:${day}`, agg: 'timestamp', tz });
    expect(page).toMatchObject({
      total: 1,
      aggregations: { timestamp: [{ key: month, count: 1 }] },
    });
  });

  test("a source's calendar day is the same day west of Greenwich", async () => {
    const query = {
      filter: 'kev_added_at:2026-02-01',
      agg: 'kev_added_at',
      tz: 'America/Los_Angeles',
    };
    const page = await portal.get('catalog/vulnerabilities', query);
    expect(page).toMatchObject({
      data: [{ name: 'CVE-2099-00012' }],
      aggregations: { kev_added_at: [{ key: '2026-02' }] },
    });
  });
});

test('an include that would multiply past the limit is refused by name', async () => {
  const dense = await freshPortal();
  const lures = attackObject('attack-pattern', 'T9001', 'Lures');
  const groups = Array.from({ length: 150 }, (_, at) =>
    attackObject('intrusion-set', `G${at}`, `Group ${at}`),
  );
  await dense.import(
    bundleOf(lures, ...groups, ...groups.map((group) => attackRelationship(group, 'uses', lures))),
  );
  const { status, body } = await dense.send(
    'GET',
    'catalog/threat_actors?length=150&include=attcks.threat_actors',
  );
  expect([status, body.message]).toEqual([400, expect.stringContaining('limit of 20,000 records')]);
});
