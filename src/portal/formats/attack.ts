import type { CatalogueName } from '#shared/api/catalogue.ts';
import { propertyOf, textOf } from '#shared/properties.ts';
import { countOf, unique } from '#shared/words.ts';
import type { LinkKind } from '../collections/collection.ts';
import { attackObjectSchema, domainOfKillChain, ownReference } from './attack-objects.ts';
import { plainDescription, relationshipSchema, statusOf } from './attack-objects.ts';
import type { AttackObject, Relationship } from './attack-objects.ts';
import { checkEach, latest, UNDATED } from './format.ts';
import type { Drafts, EntryDraft, EntryName, Format, LinkDraft, Source } from './format.ts';
import { readDate } from './reading/dates.ts';

const COLLECTION_BY_TYPE = new Map<string, CatalogueName>([
  ['attack-pattern', 'attcks'],
  ['intrusion-set', 'threat_actors'],
  ['malware', 'malware_kits'],
  ['tool', 'malware_kits'],
  ['x-mitre-tactic', 'tactics'],
]);
const LINK_BY_RELATIONSHIP = new Map<string, LinkKind>([
  ['uses', 'uses'],
  ['subtechnique-of', 'parent'],
  ['revoked-by', 'replaced_by'],
]);
const MATRIX = 'x-mitre-matrix';
const BUNDLE_PARTS = [
  'relationship',
  'identity',
  'marking-definition',
  'x-mitre-collection',
  MATRIX,
];

/** What is needed to resolve one object's references to the others. */
interface Bundle {
  byId: Map<string, AttackObject>;
  relationshipsFrom: Map<string, Relationship[]>;
  tactics: AttackObject[];
  tacticOrder: string[];
  domains: string[];
}

export const attack: Format = {
  name: 'MITRE ATT&CK',
  read({ json }) {
    const objects = propertyOf(json, 'objects');
    return Array.isArray(objects) && objects.some(isFromAttack) ? readBundle(objects) : undefined;
  },
};

/** Other STIX bundles quote techniques, but without ATT&CK's own bookkeeping. */
function isFromAttack(object: unknown): boolean {
  const type = textOf(object, 'type') ?? '';
  if (type === MATRIX || type === 'x-mitre-tactic') return true;
  return COLLECTION_BY_TYPE.has(type) && Array.isArray(propertyOf(object, 'x_mitre_domains'));
}

function readBundle(objects: unknown[]): Drafts {
  const byType = Map.groupBy(objects, (object) => textOf(object, 'type') ?? '');
  const ofTypes = (...types: string[]): unknown[] =>
    types.flatMap((type) => byType.get(type) ?? []);
  const things = checkEach(
    ofTypes(...COLLECTION_BY_TYPE.keys(), MATRIX, ''),
    attackObjectSchema,
    labelOf,
  );
  const relationships = checkEach(ofTypes('relationship'), relationshipSchema, labelOf);
  const bundle = indexBundle(
    things.valid.map(({ value }) => value),
    relationships.valid.map(({ value }) => value),
  );

  // An object's own date does not change with its relationships, so the release's date is used.
  const date = readDate(latest(objects.map((object) => textOf(object, 'modified')))) ?? UNDATED;
  const entries = things.valid.flatMap(({ value, original }): EntryDraft[] => {
    const name = entryNameOf(value);
    // A group is in several domains' bundles, with other relationships in each.
    const key = `${bundle.domains.join('+')}/${value.id}`;
    if (!name) return [];
    const entry = { ...name, key, date, original, ...contentOf(value, name.collection, bundle) };
    return name.collection === 'tactics' ? [entry, tacticNames(entry, value)] : [entry];
  });
  const skipped = [...things.skipped, ...relationships.skipped];
  const source = sourceOf(ofTypes('marking-definition'));
  return { source, entries, signals: [], skipped, notes: unusedTypes(byType) };
}

/**
 * A release replaces the version before it. This one is keyed by the name, so when a tactic is
 * renamed it stays, and the old names live on as aliases for the filters that were saved with them.
 */
function tacticNames({ collection, identity, date }: EntryDraft, tactic: AttackObject): EntryDraft {
  const { name, x_mitre_shortname: shortName = name } = tactic;
  const key = `names/${identity}/${shortName}/${name}`;
  const fields = { name, aliases: [shortName] };
  return { collection, identity, key, date, fields, isSupporting: true };
}

function labelOf(object: unknown): string {
  return textOf(object, 'id') ?? 'an object with no id';
}

function indexBundle(objects: AttackObject[], relationships: Relationship[]): Bundle {
  const current = relationships.filter((relationship) => statusOf(relationship) === 'live');
  const killChains = objects.flatMap((object) => object.kill_chain_phases);
  const matrices = objects.filter(
    (object) => object.type === MATRIX && statusOf(object) === 'live',
  );
  return {
    byId: new Map(objects.map((object) => [object.id, object])),
    relationshipsFrom: Map.groupBy(current, (relationship) => relationship.source_ref),
    tactics: objects.filter((object) => object.x_mitre_shortname),
    tacticOrder: matrices.flatMap((matrix) => matrix.tactic_refs),
    domains: unique(killChains.map((phase) => domainOfKillChain(phase.kill_chain_name))).toSorted(),
  };
}

function entryNameOf(object: AttackObject | undefined): EntryName | undefined {
  const collection = COLLECTION_BY_TYPE.get(object?.type ?? '');
  if (!object || !collection) return undefined;
  return { collection, identity: ownReference(object)?.external_id ?? object.id };
}

function contentOf(
  object: AttackObject,
  collection: EntryName['collection'],
  bundle: Bundle,
): Pick<EntryDraft, 'fields' | 'links'> {
  const own = ownReference(object);
  const cited = object.external_references.filter((reference) => reference !== own);
  const tactics = tacticsOf(object, bundle);
  const position = bundle.tacticOrder.indexOf(object.id);
  const domains = object.x_mitre_domains.length > 0 ? object.x_mitre_domains : bundle.domains;
  const platforms = object.x_mitre_platforms;
  const ownFields: Partial<Record<EntryName['collection'], EntryDraft['fields']>> = {
    attcks: { domains, platforms, mitre_kill_chain: tactics.map(({ name }) => name) },
    malware_kits: { platforms, type: object.type === 'tool' ? 'Tool' : 'Malware' },
    tactics: { domains, position: position < 0 ? undefined : position },
  };
  const fields = {
    name: object.name,
    description: plainDescription(object.description),
    external_id: own?.external_id,
    url: own?.url,
    status: statusOf(object),
    tlp: 'CLEAR',
    aliases: [...object.aliases, ...object.x_mitre_aliases],
    references: unique(cited.flatMap(({ url }) => url ?? [])),
    created_at: object.created,
    published_at: object.created,
    updated_at: object.modified,
    ...ownFields[collection],
  };
  const tacticLinks = tactics.flatMap(({ tactic }) => linkTo(tactic, 'tactic'));
  return { fields, links: [...tacticLinks, ...linksOf(object, bundle)] };
}

/** Domains reuse short names such as `persistence`, so the kill chain picks among them. */
function tacticsOf(
  technique: AttackObject,
  bundle: Bundle,
): { name: string; tactic: AttackObject | undefined }[] {
  return technique.kill_chain_phases.map(({ kill_chain_name: killChain, phase_name: phase }) => {
    const named = bundle.tactics.filter((tactic) => tactic.x_mitre_shortname === phase);
    const domain = domainOfKillChain(killChain);
    const tactic = named.find((each) => each.x_mitre_domains.includes(domain)) ?? named[0];
    return { name: tactic?.name ?? phase, tactic };
  });
}

function linksOf(object: AttackObject, bundle: Bundle): LinkDraft[] {
  return (bundle.relationshipsFrom.get(object.id) ?? []).flatMap((relationship) => {
    const kind = LINK_BY_RELATIONSHIP.get(relationship.relationship_type);
    const { target_ref: stated } = relationship;
    const targetId = kind === 'replaced_by' ? finalSuccessor(stated, bundle) : stated;
    return kind ? linkTo(bundle.byId.get(targetId), kind) : [];
  });
}

function linkTo(target: AttackObject | undefined, kind: LinkKind): LinkDraft[] {
  const name = entryNameOf(target);
  return name ? [{ ...name, kind }] : [];
}

/** A successor can itself be revoked. */
function finalSuccessor(id: string, bundle: Bundle, seen = new Set<string>()): string {
  const outgoing = bundle.relationshipsFrom.get(id) ?? [];
  const next = outgoing.find(({ relationship_type: type }) => type === 'revoked-by')?.target_ref;
  return next && !seen.has(next) ? finalSuccessor(next, bundle, seen.add(id)) : id;
}

function unusedTypes(byType: Map<string, unknown[]>): string[] {
  const unused = [...byType]
    .filter(([type]) => type && !COLLECTION_BY_TYPE.has(type) && !BUNDLE_PARTS.includes(type))
    .map(([type, objects]) => countOf(objects.length, type, type));
  return unused.length > 0
    ? [`Object types with no catalogue were left out: ${unused.join(', ')}.`]
    : [];
}

function sourceOf(markings: unknown[]): Source {
  const statements = markings.map((marking) =>
    textOf(propertyOf(marking, 'definition'), 'statement'),
  );
  const entry = {
    name: 'MITRE ATT&CK',
    type: 'Knowledge base',
    url: 'https://attack.mitre.org',
    description: 'Adversary tactics and techniques, and the groups and software seen using them.',
    notice: statements.find(Boolean),
  };
  return { key: 'mitre-attack', precedence: 80, entry };
}
