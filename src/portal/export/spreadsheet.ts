import { stringify } from 'csv-stringify/sync';
import { strictestTlp } from '#shared/api/basics.ts';
import { textOf } from '#shared/properties.ts';
import { unique } from '#shared/words.ts';
import type { Fields } from '../store/records.ts';
import type { View } from '../store/scope.ts';
import { markingsOf, recordIdOf } from './entry-markings.ts';
import { overallTlpOf } from './record-indicators.ts';

const FIRST_COLUMNS = ['id', 'tlp', 'name', 'title'];
/** Fields that came after the first release go last, so that no script's columns move. */
const LAST_COLUMNS = ['assets', 'identities', 'attack_vector'];
/** Bookkeeping, what is particular to the caller, and what another column repeats. */
const LEFT_OUT =
  /^(?:collection|version|indicators|raw|user_state|client_state|tracker_id|relevant_\w+|\w+_by_id)$/;
const STARTS_A_FORMULA = /^(?:\s*[=+\-@＝＋－＠]|[\t\r])/;
/**
 * Where the list separator is a semicolon, Excel ignores our quotes and starts a cell at these places.
 * After a sign, only a call or a DDE link can do harm, so a list's bullets are left alone.
 */
const BEFORE_INNER_FORMULA = /(?<=[;\t\r\n])(?="*(?:=|[+\-@][^;\t\r\n]*(?:\w\(|\|)))/g;

/** A row has one marking, so it is as strict as the strictest record that its cells name. */
export function markedAsRows(view: View, records: Fields[]): Fields[] {
  const named = records.map(idsNamedIn);
  const markings = markingsOf(view, unique(named.flat()));
  return records.map((record, at) => {
    const ofNamed = (named[at] ?? []).map((id) => markings.get(id));
    return { ...record, tlp: strictestTlp([overallTlpOf(record), ...ofNamed]) };
  });
}

function idsNamedIn(group: object): number[] {
  return Object.entries(group).flatMap(([name, value]: [string, unknown]) => {
    if (LEFT_OUT.test(name) || typeof value !== 'object' || value === null) return [];
    return recordIdOf(value) ?? idsNamedIn(value);
  });
}

/** One row a record. The byte-order mark makes Excel read it as UTF-8. */
export function writeSpreadsheet(records: Fields[]): string {
  const rows = records.map(
    (record) => new Map(cellsOf({ ...record, tlp: `TLP:${overallTlpOf(record)}` })),
  );
  const names = new Set(rows.flatMap((row) => [...row.keys()]));
  const others = [...names].filter((name) => !LAST_COLUMNS.includes(name));
  const ordered = unique([...FIRST_COLUMNS, ...others, ...LAST_COLUMNS]);
  const columns = ordered.filter((name) => names.has(name));
  const lines = rows.map((row) => columns.map((name) => asInertText(row.get(name) ?? '')));
  return stringify([columns, ...lines], { bom: true, quoted: true, record_delimiter: 'windows' });
}

function cellsOf(record: object, prefix = ''): [name: string, text: string][] {
  return Object.entries(record).flatMap(([name, value]): [string, string][] => {
    if (LEFT_OUT.test(name)) return [];
    const isGroup = typeof value === 'object' && value !== null && !Array.isArray(value);
    return isGroup ? cellsOf(value, `${prefix}${name}.`) : [[prefix + name, cellText(value)]];
  });
}

function cellText(value: unknown): string {
  if (typeof value === 'string') return value;
  if (value === null || value === undefined) return '';
  if (Array.isArray(value)) return value.map(cellText).join('; ');
  if (typeof value !== 'object') return JSON.stringify(value);
  return textOf(value, 'name') ?? Object.values(value).map(cellText).filter(Boolean).join(' ');
}

/** Quotes alone do not stop a spreadsheet from running a formula. A leading apostrophe does. */
function asInertText(text: string): string {
  const inert = text.replace(BEFORE_INNER_FORMULA, "'");
  return STARTS_A_FORMULA.test(text) ? `'${inert}` : inert;
}
