import { describe, expect, test } from 'vitest';
import { matrixSchema, techniquesIn } from '#shared/api/attack-matrix.ts';
import { attackDomain } from '../support/invented-attack.ts';
import { attackRelationship, bundleOf, victim } from '../support/invented-data.ts';
import { ATTACK, hasRealData } from '../support/real-data.ts';
import { freshPortal, type TestPortal } from '../support/test-portal.ts';

const { object, tactic, technique, release } = attackDomain();
const access = tactic('TA9002', 'Getting In');
const evasion = tactic('TA9001', 'Keeping Quiet');
const lure = technique('T9002', 'Lure', [access, evasion]);
const letter = technique('T9002.001', 'Letter', [access, evasion]);
const call = technique('T9002.002', 'Call', [access, evasion]);
const hide = technique('T9004', 'Hide', [evasion]);
const revoked = object('attack-pattern', 'T9001', 'Old Letter', { revoked: true });
const deprecated = technique('T9003', 'Obsolete', [access], { x_mitre_deprecated: true });
const cinder = object('intrusion-set', 'G9001', 'Cinderlock');
const heron = object('intrusion-set', 'G9002', 'Slate Heron');

const ENTERPRISE = release(
  [access, evasion],
  lure,
  letter,
  call,
  hide,
  revoked,
  deprecated,
  cinder,
  heron,
  attackRelationship(letter, 'subtechnique-of', lure),
  attackRelationship(call, 'subtechnique-of', lure),
  attackRelationship(revoked, 'revoked-by', letter),
  attackRelationship(cinder, 'uses', letter),
  attackRelationship(cinder, 'uses', call),
  attackRelationship(heron, 'uses', call),
  attackRelationship(heron, 'uses', hide),
);

async function portalWith(...files: object[]) {
  const portal = await freshPortal();
  for (const file of files) await portal.import(file);
  return portal;
}

async function matrixOf(portal: TestPortal, query = {}) {
  return matrixSchema.parse(await portal.get('attack/matrix', query));
}

/** Each column as its name, followed by its techniques' ids. */
async function columnsOf(portal: TestPortal, query = {}) {
  const { tactics } = await matrixOf(portal, query);
  return tactics.map(({ name, techniques }) => [name, ...techniques.map((t) => t.external_id)]);
}

async function heatOf(portal: TestPortal, heat: string) {
  const counted = techniquesIn(await matrixOf(portal, { heat })).filter(({ count }) => count > 0);
  return Object.fromEntries(counted.map(({ external_id: id, count }) => [id, count]));
}

/** A vendor's STIX report, with its own copy of the technique. */
function reportCiting(externalId: string) {
  const modified = '2026-02-01T00:00:00.000Z';
  const cited = {
    type: 'attack-pattern',
    id: 'attack-pattern--0b1c5e0e-6f0a-4c52-9d57-3a1f1d7c9001',
    name: `A technique - ${externalId}`,
    external_references: [{ source_name: 'mitre-attack', external_id: externalId }],
  };
  const id = 'report--0b1c5e0e-6f0a-4c52-9d57-3a1f1d7c9002';
  const report = { type: 'report', id, name: 'A note', modified, published: modified };
  return bundleOf(cited, { ...report, object_refs: [cited.id] });
}

test('with nothing imported there is no matrix, and no layer', async () => {
  const portal = await freshPortal();
  expect(await matrixOf(portal)).toMatchObject({ domain: null, domains: [], tactics: [] });
  expect((await portal.send('GET', 'attack/layer')).body.message).toContain('Import ATT&CK');
});

test('a technique is under each of its tactics, with its sub-techniques inside it', async () => {
  const portal = await portalWith(ENTERPRISE);
  expect(await columnsOf(portal)).toEqual([
    ['Getting In', 'T9002'],
    ['Keeping Quiet', 'T9004', 'T9002'],
  ]);
  const { tactics } = await matrixOf(portal);
  expect(tactics[0]?.techniques[0]?.children.map(({ name }) => name)).toEqual(['Call', 'Letter']);
});

test('an unknown domain or heat is refused by name', async () => {
  const portal = await portalWith(ENTERPRISE);
  const domain = await portal.send('GET', 'attack/matrix?domain=ics-attack');
  expect([domain.status, domain.body.message]).toEqual([
    404,
    expect.stringContaining('ics-attack'),
  ]);
  const heat = await portal.send('GET', 'attack/matrix?heat=warm');
  expect([heat.status, heat.body.message]).toEqual([400, expect.stringContaining('heat')]);
});

describe('heat', () => {
  test('an actor that uses two sub-techniques counts once for their parent', async () => {
    const heat = await heatOf(await portalWith(ENTERPRISE), 'actors');
    expect(heat).toEqual({ T9002: 2, 'T9002.001': 1, 'T9002.002': 2, T9004: 1 });
  });

  test('only the actors that match the profile are relevant', async () => {
    const portal = await portalWith(ENTERPRISE, [victim('Harbour Clinic')]);
    expect(await heatOf(portal, 'relevant_actors')).toEqual({});
    await portal.call('PUT', 'profile', { industry_sectors: ['Health'] });
    const heat = await heatOf(portal, 'relevant_actors');
    expect(heat).toEqual({ T9002: 1, 'T9002.001': 1, 'T9002.002': 1 });
  });

  test("one client's reports do not warm another's matrix", async () => {
    const portal = await portalWith(ENTERPRISE);
    const [first, second] = [await portal.asNewClient('One'), await portal.asNewClient('Two')];
    await first.import(reportCiting('T9004'));
    expect(await heatOf(first, 'reporting')).toEqual({ T9004: 1 });
    expect(await heatOf(second, 'reporting')).toEqual({});
  });

  test('a client without the catalogues is asked for a subscription', async () => {
    const client = await (await freshPortal()).asNewClient('Base', { modules: ['SERVICE_BASE'] });
    expect((await client.send('GET', 'attack/matrix')).status).toBe(402);
  });
});

describe('revoked and deprecated techniques', () => {
  test('they are off the matrix, but searchable and labelled', async () => {
    const portal = await portalWith(ENTERPRISE);
    const shown = techniquesIn(await matrixOf(portal)).map(({ name }) => name);
    expect(shown.toSorted()).toEqual(['Call', 'Hide', 'Letter', 'Lure']);
    expect(await portal.only('catalog/attcks', 'T9003')).toMatchObject({ status: 'deprecated' });
    expect(await portal.only('catalog/attcks', 'T9001')).toMatchObject({
      status: 'revoked',
      replaced_by: [{ external_id: 'T9002.001' }],
    });
  });

  test('a report that cites a revoked technique counts for its successor', async () => {
    const portal = await portalWith(ENTERPRISE);
    await portal.import(reportCiting('T9001'));
    expect(await heatOf(portal, 'reporting')).toEqual({ T9002: 1, 'T9002.001': 1 });
    const cell = techniquesIn(await matrixOf(portal)).find(({ name }) => name === 'Letter');
    const filter = `attcks.id:(${cell?.counted_ids.join(' OR ')})`;
    expect(await portal.total(`issue/${cell?.most_in}`, filter)).toBe(1);
  });
});

describe('a release renames one tactic and adds another', () => {
  const next = attackDomain('enterprise-attack', '2026-04-01T00:00:00.000Z');
  const [first, added, renamed] = [
    next.tactic('TA9002', 'Getting In'),
    next.tactic('TA9100', 'Breaking Defences'),
    next.tactic('TA9001', 'Stealth'),
  ];
  const older = release([access, evasion], hide, technique('T9005', 'Disable', [evasion]));
  const newer = next.release(
    [first, added, renamed],
    next.technique('T9004', 'Hide', [renamed]),
    next.technique('T9005', 'Disable', [added]),
  );

  test.each([
    ['in order', [older, newer]],
    ['newest first', [newer, older]],
  ])('imported %s, the columns are new and the old name resolves', async (_, releases) => {
    const portal = await portalWith(...releases);
    expect(await columnsOf(portal)).toEqual([
      ['Getting In'],
      ['Breaking Defences', 'T9005'],
      ['Stealth', 'T9004'],
    ]);
    for (const field of ['tactics', 'mitre_kill_chain']) {
      for (const name of ['"Keeping Quiet"', 'keeping-quiet', 'Stealth', 'TA9001']) {
        expect(await portal.names('catalog/attcks', `${field}:${name}`)).toEqual(['Hide']);
      }
    }
  });

  test('importing either release again changes nothing', async () => {
    const portal = await portalWith(older, newer);
    for (const again of [older, newer]) {
      expect(await portal.import(again)).toMatchObject({ added: 0, updated: 0 });
    }
  });
});

describe('several domains', () => {
  function domainBundle(domain: string, tacticId: string, techniqueId: string) {
    const writer = attackDomain(domain);
    const quiet = writer.tactic(tacticId, 'Keeping Quiet');
    const own = writer.technique(techniqueId, 'Hide', [quiet]);
    const group = writer.object('intrusion-set', 'G9002', 'Slate Heron');
    return writer.release([quiet], own, group, attackRelationship(group, 'uses', own));
  }
  const mobile = domainBundle('mobile-attack', 'TA9030', 'T9400');
  const ics = domainBundle('ics-attack', 'TA9103', 'T0900');

  test('each has its own matrix, though their tactics share a name', async () => {
    const portal = await portalWith(ics, ENTERPRISE, mobile);
    expect(await matrixOf(portal)).toMatchObject({
      domain: 'enterprise-attack',
      domains: ['enterprise-attack', 'mobile-attack', 'ics-attack'],
    });
    expect(await columnsOf(portal, { domain: 'ics-attack' })).toEqual([['Keeping Quiet', 'T0900']]);
    expect(await columnsOf(portal, { domain: 'mobile-attack' })).toEqual([
      ['Keeping Quiet', 'T9400'],
    ]);
  });

  test('a group in several is one actor, with the techniques of all', async () => {
    const portal = await portalWith(ics, ENTERPRISE, mobile, ics);
    const { id } = await portal.only('catalog/threat_actors', 'external_id:G9002');
    const used = await portal.list('catalog/attcks', `threat_actors.id:${id}`);
    expect(used.map(({ external_id }) => external_id)).toEqual([
      'T0900',
      'T9002.002',
      'T9004',
      'T9400',
    ]);
  });
});

test('a Navigator layer scores each counted technique once, in format 4.5', async () => {
  const portal = await portalWith(ENTERPRISE);
  expect(await portal.get('attack/layer', { heat: 'actors' })).toMatchObject({
    name: 'Enterprise: actors',
    domain: 'enterprise-attack',
    versions: { layer: '4.5', navigator: '4.9.0' },
    gradient: { minValue: 0, maxValue: 2 },
    techniques: [
      { techniqueID: 'T9002', score: 2, comment: '2 actors' },
      { techniqueID: 'T9002.002', score: 2 },
      { techniqueID: 'T9002.001', score: 1 },
      { techniqueID: 'T9004', score: 1 },
    ],
  });
  // The Navigator refuses a gradient whose ends are equal.
  const cold = await portal.get('attack/layer');
  expect(cold).toMatchObject({ techniques: [], gradient: { minValue: 0, maxValue: 1 } });
});

test.skipIf(!hasRealData)(
  'the real matrix has 14 tactics and all 691 live techniques',
  async () => {
    const portal = await freshPortal();
    await portal.importPaths(ATTACK);
    const matrix = await matrixOf(portal);
    const names = matrix.tactics.map(({ name }) => name);
    expect([names.length, names[0], names.at(-1)]).toEqual([14, 'Reconnaissance', 'Impact']);
    expect(techniquesIn(matrix)).toHaveLength(691);
  },
);
