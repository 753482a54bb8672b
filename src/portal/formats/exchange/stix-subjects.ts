import type { ThreatActor } from '#shared/api/catalogue.ts';
import { textOf } from '#shared/properties.ts';
import type { LinkKind } from '../../collections/collection.ts';
import { findLocation } from '../../vocabularies/locations.ts';
import { findSector } from '../../vocabularies/sectors.ts';
import { plainDescription } from '../attack-objects.ts';
import type { EntryDraft, EntryName, LinkDraft, Source } from '../format.ts';
import { exportedSubject, subjectSchema } from './export-details.ts';
import { dateOf, exportDetailsOf, textsOf, type Bundle, type StixObject } from './stix-objects.ts';
import { publishersIdentity, quotedFromAttack, quotedVulnerability } from './subjects.ts';

const COLLECTION_BY_TYPE = new Map<string, EntryName['collection']>([
  ['attack-pattern', 'attcks'],
  ['intrusion-set', 'threat_actors'],
  ['threat-actor', 'threat_actors'],
  ['malware', 'malware_kits'],
  ['tool', 'malware_kits'],
  ['vulnerability', 'vulnerabilities'],
]);
const CAPABILITY_BY_SOPHISTICATION = new Map<string, ThreatActor['threat_actor_capability']>([
  ['none', 'low'],
  ['minimal', 'low'],
  ['intermediate', 'normal'],
  ['advanced', 'high'],
  ['expert', 'advanced'],
  ['innovator', 'advanced'],
  ['strategic', 'advanced'],
]);
const LINK_BY_RELATIONSHIP = new Map<string, LinkKind>([
  ['uses', 'uses'],
  ['exploits', 'uses'],
  ['targets', 'targets'],
  ['originates-from', 'origin'],
  ['located-at', 'origin'],
]);

/** The catalogue entry for each object that has one. `publisher` stands for an unnamed creator. */
export function entriesOf(bundle: Bundle, publisher: Source): Map<StixObject, EntryDraft> {
  const entries = new Map<StixObject, EntryDraft>();
  for (const object of bundle.objects) {
    const source = object.created_by_ref ? bundle.creatorOf(object) : publisher;
    const entry = exportedEntry(object) ?? entryOf(object, bundle, source);
    if (entry) entries.set(object, entry);
  }
  for (const [object, entry] of entries) {
    if (!entry.isSupporting) entry.links = linksOf(object, bundle, entries);
  }
  return entries;
}

function exportedEntry(object: StixObject): EntryDraft | undefined {
  const { data: subject } = subjectSchema.safeParse(exportDetailsOf(object));
  if (!subject) return undefined;
  const entry = exportedSubject(subject);
  const { description, aliases } = object;
  return { ...entry, date: dateOf(object), fields: { ...entry.fields, description, aliases } };
}

function entryOf(object: StixObject, bundle: Bundle, source: Source): EntryDraft | undefined {
  const collection = COLLECTION_BY_TYPE.get(object.type);
  if (!collection || !object.name) return undefined;
  const quoted = quotedEntry(object, object.name, bundle);
  if (quoted?.collection === collection) return quoted;
  // Only ATT&CK makes techniques.
  if (collection === 'attcks') return undefined;
  return {
    collection,
    identity: publishersIdentity(source, object.name),
    key: object.id,
    source,
    date: dateOf(object),
    fields: {
      name: object.name,
      description: descriptionOf(object),
      aliases: object.aliases,
      references: object.external_references.flatMap(({ url }) => url ?? []),
      status: object.revoked ? 'revoked' : undefined,
      tlp: bundle.tlpOf(object),
      created_at: object.created,
      updated_at: object.modified,
      ...(collection === 'threat_actors' && actorFields(object)),
      ...(collection === 'malware_kits' && malwareFields(object)),
    },
    original: bundle.originalOf(object),
  };
}

function quotedEntry(object: StixObject, name: string, bundle: Bundle): EntryDraft | undefined {
  const idFrom = (catalogue: RegExp): string | undefined =>
    object.external_references.find(({ source_name = '' }) => catalogue.test(source_name))
      ?.external_id;
  if (object.type !== 'vulnerability') {
    return quotedFromAttack(name, idFrom(/mitre|att&ck/i) ?? textOf(object, 'x_mitre_id'));
  }
  // A CVE's entry is public, so what a publisher says of it in confidence stays out.
  const isOpen = (bundle.tlpOf(object) ?? 'CLEAR') === 'CLEAR';
  return quotedVulnerability(idFrom(/^cve$/i) ?? name, isOpen ? object.description : undefined);
}

/** MISP puts the description of the whole galaxy before that of the entry. */
function descriptionOf({ description, labels }: StixObject): string | undefined {
  const isFromGalaxy = labels.some((label) => label.startsWith('misp:galaxy-'));
  return plainDescription(isFromGalaxy ? description?.replace(/^.*? \| /s, '') : description);
}

function actorFields(actor: StixObject): EntryDraft['fields'] {
  const motivations = [textOf(actor, 'primary_motivation') ?? []].flat();
  const sophistication = textOf(actor, 'sophistication') ?? '';
  return {
    threat_actor_capability: CAPABILITY_BY_SOPHISTICATION.get(sophistication),
    threat_actor_motivation: inWords([...motivations, ...textsOf(actor, 'secondary_motivations')]),
    threat_actor_intent: textsOf(actor, 'goals').join('; ') || undefined,
  };
}

function malwareFields(malware: StixObject): EntryDraft['fields'] {
  if (malware.type === 'tool') return { type: 'Tool' };
  // STIX 2.0 keeps the types among the labels.
  const types = [...textsOf(malware, 'malware_types'), ...malware.labels];
  const plain = types.filter((type) => /^[a-z-]+$/.test(type) && type !== 'unknown');
  return { type: inWords(plain.slice(0, 1)) ?? 'Malware' };
}

/** "organizational-gain" becomes "Organizational gain". */
function inWords(terms: string[]): string | undefined {
  const text = terms.join(', ').replaceAll('-', ' ');
  return text ? text.charAt(0).toUpperCase() + text.slice(1) : undefined;
}

function linksOf(
  object: StixObject,
  bundle: Bundle,
  entries: Map<StixObject, EntryDraft>,
): LinkDraft[] {
  return bundle.from(object).flatMap(({ type, to }): LinkDraft[] => {
    const kind = LINK_BY_RELATIONSHIP.get(type);
    const entry = entries.get(to);
    if (!kind) return [];
    if (entry) return [{ collection: entry.collection, identity: entry.identity, kind: 'uses' }];
    return termsOf(to).map((term) => ({ ...term, kind }));
  });
}

/** The country or region of a location, or the sectors of an identity. */
export function termsOf(object: StixObject): EntryName[] {
  if (object.type === 'location') {
    const words = [textOf(object, 'country'), object.name, textOf(object, 'region')];
    return words.flatMap((word) => findLocation(word) ?? []).slice(0, 1);
  }
  const className = textOf(object, 'identity_class') === 'class' ? [object.name] : [];
  return [...textsOf(object, 'sectors'), ...className].flatMap((word) => findSector(word) ?? []);
}
