import { strictestTlp } from '#shared/api/basics.ts';
import { textOf } from '#shared/properties.ts';
import { unique } from '#shared/words.ts';
import { digestOf } from '../../store/digest.ts';
import { latest, UNDATED, type EntryDraft, type Source } from '../format.ts';
import { gather, reportFieldsOf, reportMarking } from './contents.ts';
import type { MarkedPart, Part } from './contents.ts';
import { exportedReport, type Reading } from './export-details.ts';
import { holdsValues, readValues } from './stix-indicators.ts';
import { dateOf, exportDetailsOf, type Bundle, type StixObject } from './stix-objects.ts';
import { termsOf } from './stix-subjects.ts';
import { readTag } from './subjects.ts';

const NAMED_ONLY = new Set(['attack-pattern', 'campaign', 'infrastructure']);
const NAMES_IN_TITLE = 3;

/** A file's objects, and the catalogue entries that were made of them. */
export interface Context {
  bundle: Bundle;
  entries: Map<StixObject, EntryDraft>;
}

/** A `report` is finished intelligence, and a `grouping` raw. */
export function readContainer(container: StixObject, source: Source, context: Context): Reading {
  const { bundle } = context;
  const members = withWhatTheyIndicate(bundle.membersOf(container), bundle);
  const notes = bundle.ofType('note').filter(({ object_refs: ids }) => ids.includes(container.id));
  const noteParts = notes.map((note) => ({
    part: { paragraphs: [textOf(note, 'content') ?? ''] },
    tlp: bundle.tlpOf(note),
  }));
  const parts = members.map((member) => readMember(member, context));
  const contents = gather([
    { paragraphs: container.description ? [container.description] : [] },
    { references: container.external_references.flatMap(({ url }) => url ?? []) },
    ...container.labels.map(readTag),
    ...parts.map(({ part }) => part),
  ]);
  const original = originalOf([container, ...members, ...notes], bundle);
  const fields = {
    ...reportFieldsOf(contents),
    name: container.name ?? 'Unnamed grouping',
    tlp: reportMarking(bundle.tlpOf(container), [...parts, ...noteParts]),
  };
  const details = exportDetailsOf(container);
  if (details) return exportedReport(details, { fields, original });

  const isReport = container.type === 'report';
  const report: EntryDraft = {
    collection: isReport ? 'finished_intel' : 'raw_intel',
    identity: container.id,
    source,
    date: dateOf(container),
    fields: {
      ...fields,
      analysts_note: noteParts.flatMap(({ part }) => part.paragraphs).join('\n\n') || undefined,
      product_type: isReport ? 'Threat report' : 'STIX grouping',
      created_at: container.created,
      published_at: container.published ?? container.created,
      updated_at: container.modified ?? container.created,
    },
    links: contents.links,
    original,
  };
  return { entries: [...contents.entries, report], skipped: contents.skipped };
}

/** One publisher's indicators that are in no report, as one piece of raw intelligence. */
export function readLoose(
  loose: StixObject[],
  { source, fileName }: { source: Source; fileName: string },
  context: Context,
): Reading {
  const { bundle, entries } = context;
  const members = withWhatTheyIndicate(loose, bundle);
  const parts = members.map((member) => readMember(member, context));
  const contents = gather(parts.map(({ part }) => part));
  if (contents.indicators.length === 0) return { entries: [], skipped: contents.skipped };

  const names = members.flatMap((member) => textOf(entries.get(member)?.fields, 'name') ?? []);
  const about = unique(names).slice(0, NAMES_IN_TITLE).join(', ');
  const markings = contents.indicators.map(({ tlp }) => tlp);
  const date = latest(loose.map(dateOf));
  const [created] = loose.flatMap((object) => object.created ?? []).toSorted();
  const report: EntryDraft = {
    collection: 'raw_intel',
    // A bundle's own id is new each time that it is served.
    identity: `stix:${digestOf(loose.map(({ id }) => id).toSorted())}`,
    source,
    date,
    fields: {
      ...reportFieldsOf(contents),
      name: about ? `Indicators of ${about}` : `Indicators in ${fileName.split('/').at(-1)}`,
      tlp: markings.includes(null) ? null : reportMarking(strictestTlp(markings), parts),
      product_type: 'STIX indicators',
      created_at: created,
      published_at: created,
      updated_at: date === UNDATED ? undefined : date,
    },
    links: contents.links,
    original: originalOf(members, bundle),
  };
  return { entries: [...contents.entries, report], skipped: contents.skipped };
}

function withWhatTheyIndicate(members: StixObject[], bundle: Bundle): StixObject[] {
  const ids = new Set(members.map(({ id }) => id));
  const indicated = members.filter(holdsValues).flatMap((member) => bundle.from(member));
  const sighted = bundle
    .ofType('sighting')
    .filter(({ observed_data_refs: seen }) => Array.isArray(seen) && seen.some((id) => ids.has(id)))
    .flatMap((sighting) => bundle.find(textOf(sighting, 'sighting_of_ref')) ?? []);
  return unique([...members, ...indicated.map(({ to }) => to), ...sighted]);
}

function readMember(member: StixObject, { bundle, entries }: Context): MarkedPart {
  if (holdsValues(member)) return readValues(member, bundle);
  const entry = entries.get(member);
  const tlp = bundle.tlpOf(member);
  if (!entry) return { part: readUncatalogued(member, bundle), tlp };
  const { collection, identity } = entry;
  return { part: { links: [{ collection, identity, kind: 'mentions' }] }, tlp };
}

function readUncatalogued(member: StixObject, bundle: Bundle): Part {
  if (member.name && NAMED_ONLY.has(member.type)) return { tags: [member.name] };
  // A report also lists its author, and where an actor comes from. Neither is a target.
  const roles = bundle.to(member).map(({ type }) => type);
  const isPlaceOrSector = member.type === 'location' || member.identity_class === 'class';
  const isTarget = roles.includes('targets') || (isPlaceOrSector && roles.length === 0);
  return isTarget ? { links: termsOf(member).map((term) => ({ ...term, kind: 'targets' })) } : {};
}

function originalOf(objects: StixObject[], bundle: Bundle): unknown {
  return { objects: unique(objects).map((object) => bundle.originalOf(object)) };
}
