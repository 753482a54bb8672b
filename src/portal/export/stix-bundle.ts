import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { TLP_LEVELS, type Tlp } from '#shared/api/basics.ts';
import { recordFields } from '#shared/api/record.ts';
import { distinctBy, unique } from '#shared/words.ts';
import {
  subjectSchema,
  WATCHFLOOR_EXTENSION,
  type Subject,
} from '../formats/exchange/export-details.ts';
import { TLP_2_MARKINGS } from '../formats/exchange/markings.ts';
import { latest, UNDATED } from '../formats/format.ts';
import type { Fields } from '../store/records.ts';
import type { View } from '../store/scope.ts';
import { ownTlpOf } from './record-indicators.ts';
import { subjectOf, type SharedReport } from './shared-report.ts';
import { stableUuid } from './stable-uuid.ts';
import { indicatorProperties } from './stix-indicator.ts';
import { subjectProperties } from './stix-subject.ts';

type StixObject = Fields & { id: string; object_marking_refs?: string[] };

interface Stamp {
  created: string;
  modified: string;
  tlp?: Tlp;
}

const TLP_2_EXTENSION = 'extension-definition--60a3c5c5-0d10-413e-aab3-9e08dde9e88d';
const TLP_2_PUBLISHED = '2022-10-01T00:00:00.000Z';
const EXTENSION_DEFINED = '2026-12-01T00:00:00.000Z';
const FIXED = { created: EXTENSION_DEFINED, modified: EXTENSION_DEFINED };

const WATCHFLOOR = objectOf(['watchfloor'], FIXED, {
  type: 'identity',
  name: 'Watchfloor',
  identity_class: 'system',
});
const EXTENSION = {
  ...objectOf([], FIXED, { type: 'extension-definition' }),
  id: WATCHFLOOR_EXTENSION,
  created_by_ref: WATCHFLOOR.id,
  name: 'Watchfloor details',
  description: 'What Watchfloor needs to import its own export without loss.',
  schema: 'The collection and identity of a record, with the fields and subjects of a report.',
  version: '1.0.0',
  extension_types: ['property-extension'],
};

const catalogueEntrySchema = recordFields.extend({ aliases: z.array(z.string()) });

export function writeStixReports(reports: SharedReport[]): string {
  return writeBundle(reports.flatMap(reportObjects));
}

export function writeStixEntries(view: View, records: Fields[]): string {
  const objects = records.map((record) => {
    const { id, description, aliases, ...dates } = catalogueEntrySchema.parse(record);
    const created = dates.created_at ?? dates.updated_at ?? UNDATED;
    const modified = latest([created, dates.updated_at ?? undefined]);
    const object = subjectObject(subjectOf(view, id), { created, modified, tlp: ownTlpOf(record) });
    const mayHaveAliases = object.type !== 'vulnerability';
    return { ...object, description: description ?? undefined, ...(mayHaveAliases && { aliases }) };
  });
  return writeBundle(objects);
}

function reportObjects(report: SharedReport): StixObject[] {
  const { details } = report;
  const { analysts_note: note, tags, url, references } = details.fields;
  const seed = [details.collection, details.identity];
  const subjects = details.subjects.map((subject) => subjectObject(subject, report));
  const author = subjects[details.subjects.findIndex((each) => each.collection === 'sources')];
  const authored = { created_by_ref: (author ?? WATCHFLOOR).id };
  const indicators = report.indicators.map((indicator) =>
    objectOf(
      [...seed, indicator.type, indicator.source_type, indicator.value],
      { ...report, tlp: indicator.tlp },
      {
        type: 'indicator',
        ...authored,
        ...indicatorProperties(indicator),
        valid_from: report.created,
      },
    ),
  );
  const members = unique([...indicators, ...subjects].map(({ id }) => id));
  const main = objectOf(seed, report, {
    type: 'report',
    ...authored,
    name: report.name,
    description: report.description ?? undefined,
    report_types: ['threat-report'],
    published: report.published,
    labels: tags,
    external_references: [url ?? [], references].flat().flatMap(externalReference),
    // The standard allows no empty report.
    object_refs: members.length > 0 ? members : [WATCHFLOOR.id],
    extensions: extensionOf(details),
  });
  const noteProperties = { type: 'note', content: note, object_refs: [main.id] };
  const notes = note ? [objectOf(seed, report, noteProperties)] : [];
  return [main, ...notes, ...indicators, ...subjects];
}

function externalReference(link: string): Fields[] {
  const url = URL.parse(link);
  return url ? [{ source_name: url.hostname || url.protocol, url: url.href }] : [];
}

function subjectObject(subject: Subject, stamp: Stamp): StixObject {
  // How a report links to it is in that report's details, since reports can share this object.
  const extensions = extensionOf(subjectSchema.parse(subject));
  const properties = { ...subjectProperties(subject), extensions };
  // Its creation date is its report's, so another report's copy must be another object.
  const seed = [subject.collection, subject.identity, stamp.created];
  return objectOf(seed, { ...stamp, tlp: subject.tlp ?? stamp.tlp }, properties);
}

function objectOf(seed: unknown[], stamp: Stamp, own: Fields & { type: string }): StixObject {
  const { type, ...properties } = own;
  return {
    type,
    spec_version: '2.1',
    id: `${type}--${stableUuid(type, ...seed)}`,
    created: stamp.created,
    modified: stamp.modified,
    ...properties,
    object_marking_refs: stamp.tlp && [TLP_2_MARKINGS[stamp.tlp]],
  };
}

function extensionOf(details: object): Fields {
  return { [WATCHFLOOR_EXTENSION]: { extension_type: 'property-extension', ...details } };
}

function writeBundle(content: StixObject[]): string {
  const distinct = distinctBy(content, ({ id }) => id);
  const used = new Set(distinct.flatMap((object) => object.object_marking_refs ?? []));
  const markings = TLP_LEVELS.filter((tlp) => used.has(TLP_2_MARKINGS[tlp])).map(markingObject);
  const objects = [WATCHFLOOR, EXTENSION, ...markings, ...distinct];
  const bundle = { type: 'bundle', id: `bundle--${randomUUID()}`, objects };
  return JSON.stringify(bundle, withoutBlanks, 2);
}

/** STIX forbids nulls and empty lists. */
function withoutBlanks(_name: string, value: unknown): unknown {
  return value === null || (Array.isArray(value) && value.length === 0) ? undefined : value;
}

function markingObject(tlp: Tlp): StixObject {
  const level = { extension_type: 'property-extension', tlp_2_0: tlp.toLowerCase() };
  return {
    type: 'marking-definition',
    spec_version: '2.1',
    id: TLP_2_MARKINGS[tlp],
    created: TLP_2_PUBLISHED,
    name: `TLP:${tlp}`,
    extensions: { [TLP_2_EXTENSION]: level },
  };
}
