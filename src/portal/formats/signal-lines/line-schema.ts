import { z } from 'zod';
import { anyCase, TLP_LEVELS } from '#shared/api/basics.ts';
import { RISK_TYPES } from '#shared/api/signals.ts';
import { dateSchema, type DayOrder } from '../reading/dates.ts';
import { withPlainKeys } from '../reading/plain-keys.ts';
import { nameSchema, proseSchema } from '../reading/text-schemas.ts';

/** Epoch times below this are seconds, and above it milliseconds. It is the year 5138, or 1973. */
const LARGEST_SECONDS = 1e11;
const LAST_MILLISECOND = Date.UTC(9999, 11, 31);

/** An object whose keys may be in any letter case, or have spaces for underscores. */
function looseObject<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodType<z.output<z.ZodObject<Shape>>> {
  return z.preprocess((value) => withPlainKeys(value ?? {}), z.object(shape));
}

function optional<Value>(schema: z.ZodType<Value>): z.ZodType<Value | undefined> {
  return z.preprocess(
    (value) => (value === '' ? undefined : (value ?? undefined)),
    schema.optional(),
  );
}

function listed(value: unknown): unknown[] {
  if (Array.isArray(value)) return value.filter(Boolean);
  return value ? [value] : [];
}

const named = z.union([nameSchema, z.object({ name: nameSchema }).transform(({ name }) => name)]);
const names = z.preprocess(listed, z.array(named));
const titled = z.preprocess(
  (value) => (typeof value === 'string' ? { title: value } : value),
  looseObject({ title: proseSchema, path: proseSchema }),
);

const tlp = z
  .string()
  .transform((marking) =>
    marking
      .toUpperCase()
      .replace(/^TLP:|\s/g, '')
      .replace('WHITE', 'CLEAR'),
  )
  .pipe(z.enum(TLP_LEVELS));

// A password's spaces are part of it, so it is not trimmed.
const password = optional(z.union([z.string(), z.number().transform(String)]));

const credential = looseObject({
  username: optional(nameSchema),
  domain: proseSchema,
  hostname: proseSchema,
  url: proseSchema,
  leaked_password: password,
  password,
  hash: optional(
    z
      .string()
      .regex(/^[\da-f]{64}$/i, 'It is not a SHA-256')
      .toLowerCase(),
  ),
  risk_type: optional(anyCase(z.enum(RISK_TYPES))),
});

const catalog = looseObject({
  category: proseSchema,
  source: optional(named),
  threatactor: names,
  malwarekit: names,
  vulnerability: names,
  attcks: names,
  technologies: names,
  locations: names,
  industry_sectors: names,
});

const PLAIN_FIELDS = {
  id: optional(nameSchema),
  title: proseSchema,
  text: proseSchema,
  summary: proseSchema,
  ai_summary: proseSchema,
  translated_text: proseSchema,
  language: proseSchema,
  link: proseSchema,
  collector: proseSchema,
  category: proseSchema,
  author: optional(named),
  undated: optional(z.boolean()),
  tlp: optional(tlp),
  tags: names,
  thread: titled,
  channel: titled,
  channel_title: proseSchema,
  attributes: looseObject({ email: names, ip: names, hostname: names }),
  credential: optional(credential),
  catalog,
};

export const DATE_FIELDS = ['timestamp', 'published_at', 'updated_at'] as const;
export const LINE_FIELDS = new Set([
  ...Object.keys(PLAIN_FIELDS),
  ...DATE_FIELDS,
  'raw',
  'ingested_at',
]);

export type SignalLine = z.output<z.ZodObject<typeof PLAIN_FIELDS>> &
  Record<(typeof DATE_FIELDS)[number], string | undefined>;

const compiled = new Map<DayOrder | undefined, z.ZodType<SignalLine>>();

/** Compiled, which makes it several times faster. A bad line still gets zod's usual messages. */
export function lineSchema(order: DayOrder | undefined): z.ZodType<SignalLine> {
  const date = optional(z.preprocess(fromEpoch, dateSchema(order)));
  const fields = { ...PLAIN_FIELDS, timestamp: date, published_at: date, updated_at: date };
  const schema = compiled.get(order) ?? z.compile(looseObject(fields));
  compiled.set(order, schema);
  return schema;
}

function fromEpoch(value: unknown): unknown {
  if (typeof value !== 'string' && typeof value !== 'number') return value;
  if (!/^\d{9,13}(?:\.\d+)?$/.test(String(value))) return value;
  const milliseconds = Number(value) * (Number(value) < LARGEST_SECONDS ? 1000 : 1);
  return new Date(Math.min(milliseconds, LAST_MILLISECOND)).toISOString();
}
