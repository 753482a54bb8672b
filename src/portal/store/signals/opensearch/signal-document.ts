// A signal as OpenSearch holds it. Each field is indexed in the forms that let a filter, a sort and
// an aggregation behave exactly as they do in SQLite.
import { hash } from 'node:crypto';
import { z } from 'zod';
import { signalFields } from '#shared/api/signals.ts';
import { isCalendarDay } from '#shared/time-zone.ts';
import { fieldsIn, valuesAt, type Field } from '../../../collections/fields.ts';
import { signals } from '../../../collections/signals.ts';
import { indexTokens } from '../../tokenizer.ts';
import type { StoredSignal } from '../signal-store.ts';
import { eventSecond, foldAscii, tokensOf } from '../signal-versions.ts';

/** OpenSearch refuses a long keyword, and its tokenizer would cut a long token in two. */
const LONGEST = { text: 256, keyword: 2000, token: 200 };

const entitiesSchema = z.record(z.string(), z.array(z.int()));

/** What is read back. The rest of a document is only in the index. */
export const sourceSchema = z.object({
  owner: z.int(),
  sequence: z.int(),
  kept: z.object({
    fields: signalFields,
    entities: entitiesSchema,
    stated: entitiesSchema.nullable(),
    sourceDate: z.string(),
    digest: z.string(),
    /** As JSON text, which may be nested more deeply than OpenSearch allows. */
    original: z.string().optional(),
  }),
});
export type Source = z.infer<typeof sourceSchema>;

export type Group = 'words' | 'folded' | 'exact' | 'number' | 'date' | 'is_day';

/** OpenSearch reads a dot as a step into an object. */
export function pathIn(group: Group, { name }: Field): string {
  return `${group}.${name.replaceAll('.', ':')}`;
}

export function documentId(signalId: string): string {
  return signalId.toLowerCase();
}

const INDEXED = [...fieldsIn(signals).values()].map((field) => ({
  path: field.name.split('.'),
  forms: formsOf(field).map(([group, form]) => ({ key: pathIn(group, field), form })),
}));

export function documentOf(source: Source): object {
  const { fields, entities } = source.kept;
  const document: Record<string, unknown> = {
    ...source,
    second: eventSecond(fields.timestamp),
    tokens: tokenText(tokensOf(fields)),
    entity: entities,
  };
  for (const { path, forms } of INDEXED) {
    const values = valuesAt(fields, path);
    if (values.length === 0) continue;
    for (const { key, form } of forms) document[key] = values.map(form);
  }
  return document;
}

export function signalOf({ owner, sequence, kept }: Source): StoredSignal {
  const original = kept.original === undefined ? undefined : JSON.parse(kept.original);
  return { owner, sequence, fields: kept.fields, entities: kept.entities, original };
}

export function tokenText(tokens: string[]): string {
  const short = tokens.map((token) =>
    token.length > LONGEST.token ? cut(token, LONGEST.token) + hash('md5', token) : token,
  );
  return short.join(' ');
}

export function folded(field: Field, value: unknown): string {
  return foldAscii(exact(field, value));
}

function exact({ type }: Field, value: unknown): string {
  return cut(String(value), type === 'text' ? LONGEST.text : LONGEST.keyword);
}

function cut(text: string, length: number): string {
  return text.slice(0, length).toWellFormed();
}

type Form = [Group, (value: unknown) => unknown];

function formsOf(field: Field): Form[] {
  const keyword: Form[] = [
    ['folded', (value) => folded(field, value)],
    ['exact', (value) => exact(field, value)],
  ];
  switch (field.type) {
    case 'text':
      return [...keyword, ['words', (value) => tokenText(indexTokens([String(value)]))]];
    case 'keyword':
      return keyword;
    case 'date':
      return [
        ['date', (value) => Date.parse(String(value))],
        ['is_day', (value) => isCalendarDay(String(value))],
      ];
    default:
      return [['number', Number]];
  }
}
