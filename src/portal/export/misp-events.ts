import { strictestTlp, type Tlp } from '#shared/api/basics.ts';
import { unique } from '#shared/words.ts';
import { DETAILS_COMMENT, NOTE_COMMENT, TYPE_TAG } from '../formats/exchange/export-details.ts';
import type { LinkedSubject, Subject } from '../formats/exchange/export-details.ts';
import type { Fields } from '../store/records.ts';
import type { MarkedIndicator } from './record-indicators.ts';
import type { SharedReport } from './shared-report.ts';
import { stableUuid } from './stable-uuid.ts';

type Kind = [type: string, category: string];
type Attribute = Fields & { type: string; value: string };

const NETWORK = 'Network activity';
const PAYLOAD = 'Payload delivery';
const ANALYSIS = 'External analysis';
const KINDS: Record<MarkedIndicator['type'], Kind> = {
  ipv4: ['ip-dst', NETWORK],
  ipv6: ['ip-dst', NETWORK],
  domain: ['domain', NETWORK],
  url: ['url', NETWORK],
  email: ['email', PAYLOAD],
  md5: ['md5', PAYLOAD],
  sha1: ['sha1', PAYLOAD],
  sha256: ['sha256', PAYLOAD],
  filename: ['filename', PAYLOAD],
  cve: ['vulnerability', ANALYSIS],
  other: ['other', 'Other'],
};
/** MISP drops an attribute whose type it does not know, so the rest go as `other`. */
const OTHER_KINDS = new Map<string | null, Kind>([
  ['cidr', ['ip-dst', NETWORK]],
  ['port', ['port', NETWORK]],
  ['snort', ['snort', NETWORK]],
  ['user-agent', ['user-agent', NETWORK]],
  ['email-subject', ['email-subject', PAYLOAD]],
  ['imphash', ['imphash', PAYLOAD]],
  ['sha512', ['sha512', PAYLOAD]],
  ['ssdeep', ['ssdeep', PAYLOAD]],
  ['yara', ['yara', PAYLOAD]],
  ['mutex', ['mutex', 'Artifacts dropped']],
  ['regkey', ['regkey', 'Persistence mechanism']],
  ['detection', ['text', 'Antivirus detection']],
]);
const GALAXIES: Partial<Record<Subject['collection'], [own: string, inAttack?: string]>> = {
  threat_actors: ['threat-actor', 'mitre-intrusion-set'],
  malware_kits: ['tool', 'mitre-malware'],
  attcks: ['mitre-attack-pattern', 'mitre-attack-pattern'],
  sectors: ['sector'],
  countries: ['target-information'],
};
/** MISP's codes: only the receiving organisation, no stated threat level, analysis complete. */
const EVENT_SETTINGS = { distribution: '0', threat_level_id: '4', analysis: '2', published: false };

export function writeMispEvents(reports: SharedReport[]): string {
  const events = reports.map((report) => ({ Event: eventOf(report) }));
  return JSON.stringify(events.length === 1 ? events[0] : { response: events }, null, 2);
}

function eventOf(report: SharedReport): Fields {
  const { collection, identity, subjects, fields } = report.details;
  const uuid = stableUuid('event', collection, identity);
  const timestamp = String(Math.floor(Date.parse(report.modified) / 1000));
  const publisher = subjects.find((each) => each.collection === 'sources')?.name ?? 'Watchfloor';
  // A tag has no marking of its own, so it cannot name what is stricter than its event.
  const named = subjects.filter(({ tlp }) => strictestTlp([tlp, report.tlp]) === report.tlp);
  const attributes = [...report.indicators.map(indicatorAttribute), ...contextAttributes(report)];
  return {
    uuid,
    info: report.name,
    date: report.published.slice(0, 10),
    timestamp,
    ...EVENT_SETTINGS,
    Orgc: { name: publisher, uuid: stableUuid('organisation', publisher) },
    Tag: tagsOf(report.tlp, [...fields.tags, ...named.flatMap(subjectTag)]),
    Attribute: attributes.map((attribute) => ({
      uuid: stableUuid(uuid, attribute.type, attribute.value, attribute.comment),
      timestamp,
      ...attribute,
    })),
  };
}

function indicatorAttribute(indicator: MarkedIndicator): Attribute {
  const { type: ours, source_type: other, value, comment, tlp } = indicator;
  const [type, category] = (ours === 'other' && OTHER_KINDS.get(other)) || KINDS[ours];
  const typeTags = ours === 'other' || ours === 'cve' ? [`${TYPE_TAG}="${other ?? ours}"`] : [];
  // Where `to_ids` is left out, MISP gives the attribute its type's default.
  const flags = { to_ids: indicator.to_ids, Tag: tagsOf(tlp, typeTags) };
  return { type, category, value, comment: comment ?? '', ...flags };
}

function contextAttributes({ description, details, tlp }: SharedReport): Attribute[] {
  const { analysts_note: note, url, references } = details.fields;
  const links = unique([url ?? [], references].flat());
  const detailsTlp = strictestTlp(details.subjects.map((subject) => subject.tlp));
  return [
    ...contextAttribute(['comment', ANALYSIS], description),
    ...contextAttribute(['comment', ANALYSIS], note, { comment: NOTE_COMMENT }),
    ...links.flatMap((link) => contextAttribute(['link', ANALYSIS], link)),
    ...contextAttribute(['text', 'Internal reference'], JSON.stringify(details), {
      comment: DETAILS_COMMENT,
      Tag: tagsOf(strictestTlp([tlp, detailsTlp]) ?? tlp, []),
    }),
  ];
}

function contextAttribute(
  [type, category]: Kind,
  value: string | null,
  more?: Fields,
): Attribute[] {
  return value
    ? [{ type, category, value, to_ids: false, disable_correlation: true, ...more }]
    : [];
}

function subjectTag({ collection, name, external_id: id, link }: LinkedSubject): string[] {
  // These two galaxies would tell the recipient that it is a target.
  if (link === 'mentions' && (collection === 'countries' || collection === 'sectors'))
    return [name];
  const [own, inAttack] = GALAXIES[collection] ?? [];
  if (!own) return collection === 'sources' ? [] : [name];
  const isInAttack = inAttack && /^[TSG]\d{4}/.test(id ?? '');
  return [
    isInAttack ? `misp-galaxy:${inAttack}="${name} - ${id}"` : `misp-galaxy:${own}="${name}"`,
  ];
}

function tagsOf(tlp: Tlp, others: string[]): { name: string }[] {
  return unique([`tlp:${tlp.toLowerCase()}`, ...others]).map((name) => ({ name }));
}
