import { z } from 'zod';
import { propertyOf, textOf } from '#shared/properties.ts';
import { countOf, squash, unique } from '#shared/words.ts';
import { cveIdSchema } from './cve-id.ts';
import { checkEach, latest } from './format.ts';
import type { Checked, Drafts, EntryDraft, Format, Source } from './format.ts';
import { affectedProducts } from './kev-products.ts';
import { readCsv } from './reading/csv.ts';
import { dateSchema, dayOrderOf, readDate } from './reading/dates.ts';
import { nameSchema, proseSchema } from './reading/text-schemas.ts';
import { referencesIn } from './references.ts';
import { technologyEntries, technologyLinks } from './technologies.ts';
import { vulnerabilityTypeOf } from './vulnerability-types.ts';

const SOURCE: Source = {
  key: 'cisa-kev',
  precedence: 60,
  entry: {
    name: 'CISA KEV',
    type: 'Government catalogue',
    url: 'https://www.cisa.gov/known-exploited-vulnerabilities-catalog',
    description: "CISA's catalogue of vulnerabilities that are known to be exploited in the wild.",
  },
};

const kevEntrySchema = z.object({
  cveID: cveIdSchema,
  vendorProject: nameSchema,
  product: nameSchema,
  vulnerabilityName: proseSchema,
  dateAdded: dateSchema(),
  shortDescription: proseSchema,
  requiredAction: proseSchema,
  dueDate: dateSchema().optional(),
  knownRansomwareCampaignUse: proseSchema,
  notes: proseSchema,
  cwes: z.union([z.array(z.string()), z.string()]).nullish(),
});
type KevEntry = z.infer<typeof kevEntrySchema>;

export const kevJson: Format = {
  name: 'CISA KEV (JSON)',
  read({ json }) {
    const records = propertyOf(json, 'vulnerabilities') ?? json;
    if (!Array.isArray(records) || !records.some((record) => textOf(record, 'cveID'))) {
      return undefined;
    }
    // By its day alone, so that the same day's CSV, which has no time, is not taken to be older.
    const released = readDate(textOf(json, 'dateReleased')?.slice(0, 10) ?? '');
    const drafts = readEntries(records, released, (index) => `entry ${index + 1}`);
    const stated = propertyOf(json, 'count');
    if (typeof stated === 'number' && stated !== records.length) {
      const entries = countOf(stated, 'entry', 'entries');
      drafts.notes.push(`The file says that it has ${entries}, but it has ${records.length}.`);
    }
    return drafts;
  },
};

export const kevCsv: Format = {
  name: 'CISA KEV (CSV)',
  read({ text, json }) {
    if (json !== undefined) return undefined;
    const known = Object.keys(kevEntrySchema.shape);
    const table = readCsv(text, { known, required: ['cveID', 'vendorProject'] });
    if (!table) return undefined;
    const records = table.rows.map(({ cells }) => cells);
    const drafts = readEntries(records, undefined, (index) => `line ${table.rows[index]?.line}`);
    return { ...drafts, skipped: [...table.skipped, ...drafts.skipped] };
  },
};

function readEntries(
  records: unknown[],
  released: string | undefined,
  placeOf: (index: number) => string,
): Drafts {
  const dates = records.flatMap((record) => [
    textOf(record, 'dateAdded'),
    textOf(record, 'dueDate'),
  ]);
  const day = dateSchema(dayOrderOf(dates));
  const dueDate = day.optional().catch(undefined);
  const schema = kevEntrySchema.extend({ dateAdded: day, dueDate });
  const { valid, skipped } = checkEach(records, schema, (record, index) =>
    [placeOf(index), textOf(record, 'cveID')].filter(Boolean).join(', '),
  );

  // Entries carry no date of change. The CSV has no release date either, so its newest stands in.
  const date = released ?? latest(valid.map(({ value }) => value.dateAdded));
  // A table with columns cut out is kept beside the full release, and blanks none of its fields.
  const isPartial = !valid.some(
    ({ value }) => value.requiredAction && value.knownRansomwareCampaignUse,
  );
  const vulnerabilities = valid.map(({ value, original }) => ({
    ...draftOf(value),
    key: isPartial ? `partial/${value.cveID}` : undefined,
    date,
    original,
  }));
  const technologies = technologyEntries(valid.flatMap(({ value }) => affectedBy(value)));
  const entries = [...technologies.map((entry) => ({ ...entry, date })), ...vulnerabilities];
  return { source: SOURCE, entries, signals: [], skipped, notes: unreadDueDates(valid) };
}

function unreadDueDates(entries: Checked<KevEntry>['valid']): string[] {
  const unread = entries.filter(
    ({ value, original }) => !value.dueDate && propertyOf(original, 'dueDate'),
  );
  const ids = unread.slice(0, 20).map(({ value }) => value.cveID);
  return ids.length > 0
    ? [`These were stored without their due date, which is not a date: ${ids.join(', ')}.`]
    : [];
}

function draftOf(entry: KevEntry): Omit<EntryDraft, 'date'> {
  const affected = affectedBy(entry);
  const ransomwareUse = entry.knownRansomwareCampaignUse;
  const fields = {
    name: entry.cveID,
    external_id: entry.cveID,
    title: entry.vulnerabilityName,
    description: entry.shortDescription,
    type: vulnerabilityTypeOf(entry.vulnerabilityName),
    tlp: 'CLEAR',
    affected,
    cwes: unique(
      String(entry.cwes)
        .toUpperCase()
        .match(/CWE-\d+/g) ?? [],
    ),
    references: referencesIn([entry.notes]),
    known_exploited: true,
    ransomware_use: ransomwareUse === undefined ? undefined : squash(ransomwareUse) === 'known',
    required_action: entry.requiredAction,
    // The day that CISA listed it can be years after its disclosure, which KEV does not give.
    kev_added_at: entry.dateAdded,
    kev_due_at: entry.dueDate,
    updated_at: entry.dateAdded,
  };
  const links = technologyLinks(affected);
  return { collection: 'vulnerabilities', identity: entry.cveID, fields, links };
}

function affectedBy(entry: KevEntry): ReturnType<typeof affectedProducts> {
  return affectedProducts(entry.vendorProject, entry.product, entry.shortDescription);
}
