import { z } from 'zod';
import { hostNameOf } from '#shared/host-name.ts';
import { propertyOf, textOf } from '#shared/properties.ts';
import { countOf } from '#shared/words.ts';
import { checkEach, latest } from './format.ts';
import type { Format, SignalDraft, Source } from './format.ts';
import { dateSchema, dayOrderOf, readDate, type DayOrder } from './reading/dates.ts';
import { plainText } from './reading/html.ts';
import { listSchema } from './reading/list-schema.ts';
import { nameSchema, proseSchema } from './reading/text-schemas.ts';

const SOURCE: Source = {
  key: 'hibp',
  precedence: 30,
  entry: {
    name: 'Have I Been Pwned',
    type: 'Breach list',
    url: 'https://haveibeenpwned.com/',
    description: 'A public record of data breaches.',
    notice: 'Breach data from haveibeenpwned.com, under CC BY 4.0.',
  },
};

const DATE_FIELDS = ['BreachDate', 'AddedDate', 'ModifiedDate'];

const flagSchema = z.union([z.boolean(), z.stringbool()]).nullish();
const breachSchema = z.object({
  Name: nameSchema,
  Title: proseSchema,
  Domain: proseSchema,
  BreachDate: proseSchema,
  AddedDate: z.string(),
  ModifiedDate: proseSchema,
  PwnCount: z.coerce.number().catch(0),
  Description: proseSchema,
  DataClasses: listSchema(z.string()),
  IsVerified: flagSchema,
  IsFabricated: flagSchema,
  IsSpamList: flagSchema,
  IsMalware: flagSchema,
  IsStealerLog: flagSchema,
});
type Breach = z.infer<typeof breachSchema>;

export const breaches: Format = {
  name: 'Have I Been Pwned breaches',
  read({ json }) {
    const records = [json].flat();
    if (!records.some(isBreach)) return undefined;
    const dates = records.flatMap((record) => DATE_FIELDS.map((name) => textOf(record, name)));
    const order = dayOrderOf(dates);
    const { valid, skipped } = checkEach(
      records,
      breachSchema.extend({ AddedDate: dateSchema(order) }),
      (record, index) => textOf(record, 'Name') ?? `record ${index + 1}`,
    );
    const signals = valid.map(({ value, original }) => draftOf(value, order, original));
    return { source: SOURCE, entries: [], signals, skipped, notes: [] };
  },
};

function isBreach(record: unknown): boolean {
  return ['BreachDate', 'PwnCount'].every((name) => propertyOf(record, name) !== undefined);
}

/** A breach becomes known months or years after it happens, and that is when it is news. */
function draftOf(breach: Breach, order: DayOrder | undefined, original: unknown): SignalDraft {
  const { Name: name, AddedDate: added } = breach;
  const breached = readDate(breach.BreachDate ?? '', order);
  const modified = readDate(breach.ModifiedDate ?? '', order);
  // A fabricated breach says nothing about the site that it names.
  const host = breach.IsFabricated ? undefined : hostNameOf(breach.Domain ?? '');
  const fields: SignalDraft['fields'] = {
    title: breach.Title ?? name,
    text: plainText(breach.Description),
    summary: summaryOf(breach, breached),
    timestamp: added,
    published_at: breached ?? added,
    updated_at: modified,
    link: `https://haveibeenpwned.com/Breach/${encodeURIComponent(name.toWellFormed())}`,
    collector: 'hibp',
    category: 'breach',
    tlp: 'CLEAR',
    tags: tagsOf(breach),
    attributes: { hostname: host ? [host] : [] },
  };
  return { key: name, date: latest([added, modified]), fields, entities: [], original };
}

function summaryOf({ PwnCount: count, DataClasses: taken }: Breach, date?: string): string {
  const sentences = [
    date && `Breached on ${date.slice(0, 10)}.`,
    count > 0 && `${countOf(count, 'account')}.`,
    taken.length > 0 && `Exposed: ${taken.join(', ')}.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

function tagsOf(breach: Breach): string[] {
  const tags = {
    unverified: breach.IsVerified === false,
    fabricated: breach.IsFabricated,
    'spam list': breach.IsSpamList,
    'from malware': breach.IsMalware,
    'stealer log': breach.IsStealerLog,
  };
  return Object.entries(tags).flatMap(([tag, applies]) => (applies ? [tag] : []));
}
