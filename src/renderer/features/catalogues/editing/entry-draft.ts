import type { Changes, EditedEntry } from '#renderer/api/catalogue-edits.ts';
import { withLabel } from '#renderer/entities/entity-kinds.ts';
import type { PickedEntity } from '#renderer/entities/entity-picker.tsx';
import type { EditableCatalogue } from '#shared/api/catalogue.ts';
import { indicatorLines } from '#shared/api/tickets.ts';
import { ENTRY_FIELDS, linksOf, type EntryField } from './entry-fields.ts';

/** What is in the form: each field as typed, and each relation's entries. */
export interface EntryDraft {
  texts: Record<string, string>;
  links: Record<string, PickedEntity[]>;
}

export function draftOf(collection: EditableCatalogue, edited?: EditedEntry): EntryDraft {
  const values: Record<string, unknown> = { ...edited?.entity };
  const texts = ENTRY_FIELDS[collection].map((field) => [
    field.name,
    textOf(field, values[field.name]),
  ]);
  const links = linksOf(collection).map(({ name }) => [
    name,
    edited?.links[name]?.map(withLabel) ?? [],
  ]);
  return { texts: Object.fromEntries(texts), links: Object.fromEntries(links) };
}

/** Only what the analyst touched, so that the other fields go on following their sources. */
export function changesBetween(
  collection: EditableCatalogue,
  before: EntryDraft,
  after: EntryDraft,
): Changes {
  const changes: Changes = {};
  for (const field of ENTRY_FIELDS[collection]) {
    const typed = after.texts[field.name]?.trim() ?? '';
    if (typed !== before.texts[field.name]?.trim()) changes[field.name] = valueOf(field, typed);
  }
  for (const { name } of linksOf(collection)) {
    const ids = idsOf(after.links[name]);
    if (ids.join() !== idsOf(before.links[name]).join()) changes[name] = ids;
  }
  return changes;
}

export function problemWith({ name, kind }: EntryField, { texts }: EntryDraft): string | undefined {
  const typed = texts[name]?.trim() ?? '';
  if (name === 'name' && !typed) return 'Required';
  const isScore = /^(?:10(?:\.0)?|\d(?:\.\d)?)$/.test(typed);
  return kind === 'score' && typed && !isScore ? 'A score runs from 0.0 to 10.0' : undefined;
}

function idsOf(entries: PickedEntity[] = []): number[] {
  return entries.map(({ id }) => id).toSorted((first, second) => first - second);
}

function textOf({ kind, options }: EntryField, value: unknown): string {
  if (Array.isArray(value)) return value.join('\n');
  if (typeof value === 'number') return String(value);
  if (typeof value !== 'string') return options?.[0]?.value ?? '';
  return kind === 'day' ? value.slice(0, 'yyyy-mm-dd'.length) : value;
}

function valueOf({ kind }: EntryField, typed: string): unknown {
  if (kind === 'lines') return indicatorLines(typed);
  if (!typed) return null;
  if (kind === 'score') return Number(typed);
  return kind === 'day' ? `${typed}T00:00:00.000Z` : typed;
}
