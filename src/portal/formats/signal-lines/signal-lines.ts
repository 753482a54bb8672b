import { describeInvalid } from '#shared/api-error.ts';
import { propertyOf, textOf } from '#shared/properties.ts';
import { latest } from '../format.ts';
import type { Drafts, EntryDraft, Format, Problem, SignalDraft, Source } from '../format.ts';
import { dayOrderOf, type DayOrder } from '../reading/dates.ts';
import { firstObjectLines, jsonLinesIn, jsonLinesOf, parseLine } from '../reading/json-lines.ts';
import type { JsonLine } from '../reading/json-lines.ts';
import { maskerFor } from '../reading/password-masks.ts';
import { withPlainKeys } from '../reading/plain-keys.ts';
import { draftOf, sourceNamed } from './line-draft.ts';
import { DATE_FIELDS, LINE_FIELDS, lineSchema } from './line-schema.ts';

/** Each line names its own publisher, so the file as a whole has none. */
const SOURCE: Source = { key: 'signal-lines', precedence: 20 };

/** The date of each publisher's newest line, by its identity. */
type Publishers = Map<string, string>;

export const signalLines: Format = {
  name: 'Signals (JSON Lines)',
  read(document) {
    const { text, json } = document;
    const isSignals = json === undefined ? startsWithSignals(text) : [json].flat().some(isSignal);
    return isSignals ? draftsOf(jsonLinesOf(document), new Set(), new Map()) : undefined;
  },
  inParts({ text }) {
    if (!startsWithSignals(text)) return undefined;
    const orders = new Set<DayOrder>();
    return {
      start() {
        const publishers: Publishers = new Map();
        return (part) => draftsOf(jsonLinesIn(part), orders, publishers);
      },
      roughKeys(part) {
        const records = jsonLinesIn(part).map(({ json }) => withPlainKeys(json));
        dayOrderOf(records.flatMap(datesOf), orders);
        return records.filter(Boolean).map(roughKeyOf);
      },
    };
  },
};

function startsWithSignals(text: string): boolean {
  return firstObjectLines(text).some(looksLikeSignal);
}

/** A line is known by its id, or else by all that it says. */
function roughKeyOf(record: unknown): string {
  const id = propertyOf(record, 'id');
  if (typeof id === 'number') return String(id);
  if (typeof id === 'string' && id !== '') return id.replace(/\s+/g, '');
  const said = ['title', 'text', 'credential', ...DATE_FIELDS];
  return JSON.stringify(said.map((name) => propertyOf(record, name)));
}

function datesOf(record: unknown): (string | undefined)[] {
  return DATE_FIELDS.map((name) => textOf(record, name));
}

/** A broken credential is claimed too, so that no other reader quotes or keeps its password. */
function looksLikeSignal(line: string): boolean {
  const { json } = parseLine(line);
  return json === undefined ? /"(?:collector|credential)"\s*:/i.test(line) : isSignal(json);
}

/** Scanners also write lines with a title and a timestamp, but among many fields of their own. */
function isSignal(record: unknown): boolean {
  const plain = withPlainKeys(record);
  if (!['title', 'text', 'credential', 'attributes'].some((name) => propertyOf(plain, name)))
    return false;
  if (textOf(plain, 'collector') || typeof propertyOf(plain, 'credential') === 'object')
    return true;
  const keys = Object.keys(plain ?? {});
  const known = keys.filter((key) => LINE_FIELDS.has(key));
  return known.length >= 2 && known.length > keys.length * 0.6;
}

function draftsOf(lines: JsonLine[], orders: Set<DayOrder>, publishers: Publishers): Drafts {
  const dates = lines.flatMap(({ json }) => datesOf(withPlainKeys(json)));
  const schema = lineSchema(dayOrderOf(dates, orders));
  const signals: SignalDraft[] = [];
  const skipped: Problem[] = [];
  const named = new Map<string, string>();

  for (const { label, json, problem } of lines) {
    const mask = maskerFor(json);
    const { data: line, error } = schema.safeParse(json);
    const draft = line && draftOf(line, json, mask);
    if (!draft) {
      const reason = error ? mask(describeInvalid(error)) : 'It has no title, text or user name';
      skipped.push({ record: label, reason: problem ?? reason });
      continue;
    }
    signals.push(draft);
    const { source } = line.catalog;
    if (source) named.set(source, latest([named.get(source), draft.date]));
  }
  return { source: SOURCE, entries: newerSources(named, publishers), signals, skipped, notes: [] };
}

/** An entry for each publisher that has a newer line here than in any earlier part. */
function newerSources(named: Map<string, string>, publishers: Publishers): EntryDraft[] {
  const entries = new Map<string, EntryDraft>();
  for (const [name, date] of named) {
    const entry = sourceNamed(name);
    if (date <= (publishers.get(entry.identity) ?? '')) continue;
    publishers.set(entry.identity, date);
    const fields = { name, type: 'Collector', updated_at: date };
    entries.set(entry.identity, { ...entry, date, fields, isSupporting: true });
  }
  return [...entries.values()];
}
