import type { Indicator } from '#shared/api/indicators.ts';
import { refang } from '#shared/refang.ts';
import { asciiHostOf } from '#shared/indicators/names.ts';
import { tlpOfTag } from '../exchange/markings.ts';
import { onlyPart, type Format, type Problem } from '../format.ts';
import { csvInParts, delimiterOf, hasHeader } from '../reading/csv.ts';
import type { CsvTable, TableReader } from '../reading/csv.ts';
import { countedDate, dayOrderOf, readDate, type DayOrder } from '../reading/dates.ts';
import type { Document } from '../reading/document.ts';
import { maskJson } from '../reading/password-masks.ts';
import { headerlessTable } from './headerless-table.ts';
import { draftsOfRows, rowsInParts } from './listed-rows.ts';
import type { HostFeed, PartRows, Row, Rows } from './listed-rows.ts';
import { isDefanged, listedRange, listedValue } from './listed-value.ts';
import { isPlainText } from './plain-text.ts';
import { indicatorOf, markingIn } from './raw-report.ts';
import * as columns from './table-columns.ts';

type Cells = Record<string, string>;

const KANA = /[\p{sc=Hiragana}\p{sc=Katakana}]/u;
const JPCERT: HostFeed = {
  source: {
    key: 'jpcert-phishing',
    precedence: 30,
    entry: {
      name: 'JPCERT/CC phishing URLs',
      type: 'Phishing feed',
      url: 'https://github.com/JPCERTCC/phishurl-list',
      description: 'Phishing URLs that JPCERT/CC has confirmed, with the brand that each spoofs.',
    },
  },
  collector: 'jpcert',
  category: 'phishing',
  tlp: 'CLEAR',
};

export const indicatorTable: Format = {
  name: 'indicator CSV',
  read(document) {
    const table = tableIn(document)?.()(onlyPart(document.text));
    const rows = table && firstRowsOf(document, table, dayOrderIn(table));
    return rows && draftsOfRows(rows);
  },
  inParts(head) {
    const startTable = tableIn(head);
    const table = startTable?.()({ ...onlyPart(head.text), isLast: false });
    // Either order tells what the rows hold, and a later part may be the one to settle it.
    const first = table && firstRowsOf(head, table, 'day-first');
    if (!startTable || !first) return undefined;
    const orders = new Set<DayOrder>();
    return rowsInParts(first, () => {
      const tableOf = startTable();
      return (part) => {
        const read = tableOf(part);
        return rowsOf(read, dayOrderIn(read, orders));
      };
    });
  },
};

function tableIn(document: Document): (() => TableReader) | undefined {
  const { text } = document;
  const delimiter = isPlainText(document) ? delimiterOf(text) : undefined;
  return delimiter ? (headedTable(text) ?? headerlessTable(text, delimiter)) : undefined;
}

function dayOrderIn({ rows }: CsvTable, orders?: Set<DayOrder>): DayOrder | undefined {
  const dates = rows.map(({ cells }) => firstOf(cells, columns.DATE_COLUMNS));
  return dayOrderOf(dates, orders);
}

/** Nothing unless most of them hold an indicator. */
function firstRowsOf(
  { text, name }: Document,
  table: CsvTable,
  order: DayOrder | undefined,
): Rows | undefined {
  const { rows, skipped } = rowsOf(table, order);
  if (rows.length === 0 || rows.length * 2 < table.rows.length) return undefined;
  const [firstLine = ''] = text.trimStart().split(/[\r\n]/, 1);
  const about = { fileName: name, tlp: markingIn(firstLine) };
  const isFeed =
    isJpcert(table.rows.map(({ cells }) => cells)) && !rows.some(({ isDeclared }) => isDeclared);
  return { rows, skipped, about, feed: isFeed ? JPCERT : undefined };
}

function rowsOf(table: CsvTable, order: DayOrder | undefined): PartRows {
  const read = table.rows.map(({ line, cells }) => rowOf(line, cells, order));
  const problems = read.filter((row) => 'reason' in row);
  return {
    rows: read.filter((row) => 'indicators' in row),
    skipped: [...table.skipped, ...problems],
  };
}

function headedTable(text: string): (() => TableReader) | undefined {
  // A header is above the first value. Below it, "domain" and "url" are cells in a column of types.
  const head = text.slice(0, 4096).split(/[\r\n]/, 50);
  const firstValue = head.findIndex(hasValue);
  const heading = head.slice(0, firstValue < 0 ? undefined : firstValue).join('\n');
  const known = columns.KNOWN_COLUMNS;
  const key = columns.KEY_COLUMNS.find((name) => hasHeader(heading, { known, required: [name] }));
  return key === undefined ? undefined : csvInParts(text, { known, required: [key] });
}

function hasValue(line: string): boolean {
  const cells = line.startsWith('#') ? [] : line.split(/[,;\t|"]/);
  return cells.some((cell) => (listedValue(cell.trim())?.type ?? 'filename') !== 'filename');
}

/** Its three columns, with brands in Japanese. */
function isJpcert(rows: Cells[]): boolean {
  return rows.some(({ date, url, description = '' }) => date && url && KANA.test(description));
}

function rowOf(line: number, cells: Cells, order: DayOrder | undefined): Row | Problem {
  const record = `line ${line}`;
  const writtenDate = firstOf(cells, columns.DATE_COLUMNS);
  const date = writtenDate && dateOf(writtenDate, order);
  if (writtenDate && !date)
    return { record, reason: `"${writtenDate.slice(0, 64)}" is not a date` };

  const typeCell = firstOf(cells, columns.TYPE_COLUMNS);
  const filled = columns.VALUE_COLUMNS.filter((name) => cells[name]);
  const comment = columns.COMMENT_COLUMNS.flatMap((name) => cells[name] ?? []).join('; ') || null;
  const tlp = tlpOfTag(cells.tlp ?? '') ?? tlpOfTag(`tlp:${cells.tlp ?? ''}`) ?? null;
  const indicators = filled.flatMap((name) => {
    const typeName = columns.statedType(name) ? name : (typeCell ?? '');
    const indicator = cellIndicator(cells[name] ?? '', typeName);
    return indicator ? [{ ...indicator, comment, tlp }] : [];
  });
  if (indicators.length === 0) return { record, reason: 'It has no indicator' };

  const isDeclared =
    typeCell !== undefined ||
    filled.some(
      (name) => columns.INDICATOR_COLUMNS.includes(name) || isDefanged(cells[name] ?? ''),
    );
  return { line, indicators, isDeclared, date, original: maskJson(cells, (text) => text) };
}

/** The type that a table states stands, even where the spelling would suggest another. */
function cellIndicator(cell: string, typeName: string): Indicator | undefined {
  const stated = columns.statedType(typeName);
  const asFile = indicatorOf({ type: 'filename', value: cell });
  if (stated === 'filename') return /^(?:n\/a|-+)$/i.test(cell) ? undefined : asFile;
  const range = listedRange(cell);
  if (range) return range;
  if (stated === 'other') return { ...asFile, type: 'other', source_type: typeName };
  const host = stated === 'domain' ? asciiHostOf(refang(cell)) : undefined;
  const found = host ? { type: 'domain' as const, value: host } : listedValue(cell);
  return found && indicatorOf(found);
}

/** MISP's own CSV gives its dates in seconds since 1970. */
function dateOf(text: string, order: DayOrder | undefined): string | undefined {
  return /^\d{10}$/.test(text)
    ? new Date(Number(text) * 1000).toISOString()
    : (readDate(text, order) ?? countedDate(text));
}

function firstOf(cells: Cells, names: string[]): string | undefined {
  return names.map((name) => cells[name]).find(Boolean);
}
