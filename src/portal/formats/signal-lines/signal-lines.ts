import { describeInvalid } from '#shared/api-error.ts';
import { latest, propertyOf, textOf } from '../format.ts';
import type { Drafts, EntryDraft, Format, Problem, SignalDraft, Source } from '../format.ts';
import { dayOrderOf } from '../reading/dates.ts';
import { firstObjectLines, jsonLinesOf, parseLine, type JsonLine } from '../reading/json-lines.ts';
import { draftOf, sourceNamed } from './line-draft.ts';
import { DATE_FIELDS, LINE_FIELDS, lineSchema, withPlainKeys } from './line-schema.ts';
import { maskerFor } from './passwords.ts';

/** Each line names its own publisher, so the file as a whole has none. */
const SOURCE: Source = { key: 'signal-lines', precedence: 20 };

export const signalLines: Format = {
  name: 'Signals (JSON Lines)',
  read(document) {
    const { text, json } = document;
    const isSignals =
      json === undefined
        ? firstObjectLines(text).some(looksLikeSignal)
        : [json].flat().some(isSignal);
    return isSignals ? draftsOf(jsonLinesOf(document)) : undefined;
  },
};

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

function draftsOf(lines: JsonLine[]): Drafts {
  const dates = lines.flatMap(({ json }) => {
    const plain = withPlainKeys(json);
    return DATE_FIELDS.map((name) => textOf(plain, name));
  });
  const schema = lineSchema(dayOrderOf(dates));
  const signals: SignalDraft[] = [];
  const skipped: Problem[] = [];
  const publishers = new Map<string, string>();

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
    if (source) publishers.set(source, latest([publishers.get(source), draft.date]));
  }
  return { source: SOURCE, entries: sourceEntries(publishers), signals, skipped, notes: [] };
}

function sourceEntries(publishers: Map<string, string>): EntryDraft[] {
  const newestFirst = [...publishers].toSorted(([, first], [, second]) =>
    second.localeCompare(first),
  );
  const spellings = Map.groupBy(newestFirst, ([name]) => sourceNamed(name).identity);
  return [...spellings.values()].flatMap((group) =>
    group.slice(0, 1).map(([name, date]) => {
      const fields = { name, type: 'Collector', updated_at: date };
      return { ...sourceNamed(name), date, fields, isSupporting: true };
    }),
  );
}
