import { squash } from '#shared/words.ts';
import { findLocation } from '../../vocabularies/locations.ts';
import { findSector } from '../../vocabularies/sectors.ts';
import type { EntryDraft, EntryName, Source } from '../format.ts';
import { mentionOf, type Part } from './contents.ts';
import { tlpOfTag } from './markings.ts';
import { standIn } from './sources.ts';

const ATTACK_IDS: [RegExp, EntryName['collection']][] = [
  [/^T\d{4}(?:\.\d{3})?$/, 'attcks'],
  [/^S\d{4}$/, 'malware_kits'],
  [/^G\d{4}$/, 'threat_actors'],
];
const NAME_WITH_ID = /^(.+) - ([TSG]\d{4}(?:\.\d{3})?)$/;
const GALAXY_TAG = /^misp-galaxy:([^=]+)="?(.*?)"?$/;
/** What MISP's converter and our own exports add. They say nothing about the threat. */
const BOOKKEEPING_TAG = /^(?:misp:|watchfloor:|threat-report$)/i;

/** ATT&CK's entry, for a copy that has its id or a name such as "Cobalt Strike - S0154". */
export function quotedFromAttack(title: string, statedId?: string): EntryDraft | undefined {
  const [, name = title, idInName] = NAME_WITH_ID.exec(title) ?? [];
  const identity = idInName ?? statedId ?? '';
  const [, collection] = ATTACK_IDS.find(([shape]) => shape.test(identity)) ?? [];
  if (!collection) return undefined;
  return standIn({ collection, identity }, { name, external_id: identity, tlp: 'CLEAR' });
}

export function quotedVulnerability(text: string, description?: string): EntryDraft | undefined {
  const [identity] = /\bCVE-\d{4}-\d{4,}\b/.exec(text.toUpperCase()) ?? [];
  if (!identity) return undefined;
  const fields = { name: identity, external_id: identity, description };
  return standIn({ collection: 'vulnerabilities', identity }, fields);
}

/** A publisher's own entry is known by name, since its id can change with every file. */
export function publishersIdentity(source: Source, name: string): string {
  return `${source.key}:${squash(name) || name}`;
}

export function targetOf(entry: EntryName | undefined, word: string): Part {
  return entry ? { links: [{ ...entry, kind: 'targets' }] } : { tags: [word] };
}

/** A MISP tag, or a STIX label. */
export function readTag(written: string): Part {
  const tag = written.trim();
  if (!tag || tlpOfTag(tag) || BOOKKEEPING_TAG.test(tag)) return {};
  const [, galaxy, value] = GALAXY_TAG.exec(tag) ?? [];
  return galaxy && value ? readGalaxyValue(galaxy, value) : { tags: [tag] };
}

export function readGalaxyValue(galaxy: string, value: string): Part {
  // Old mitigations carry a technique's number.
  if (galaxy.endsWith('course-of-action')) return {};
  if (galaxy === 'sector') return targetOf(findSector(value), value);
  if (galaxy === 'target-information' || galaxy === 'region') {
    const place = value.replace(/^\d{3} - /, '');
    return targetOf(findLocation(place), place);
  }
  const quoted = quotedFromAttack(value);
  return quoted ? mentionOf(quoted) : { tags: [value] };
}

/** The value of a tag such as `misp:type="sha1"`. */
export function machineTagValue(tags: string[], name: string): string | undefined {
  const tag = tags.find((each) => each.startsWith(`${name}="`));
  return tag?.slice(name.length + 2, -1);
}
