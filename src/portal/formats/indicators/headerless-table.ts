import { squash } from '#shared/words.ts';
import { recordReader } from '../reading/csv-records.ts';
import type { TableReader } from '../reading/csv.ts';
import { readDate } from '../reading/dates.ts';
import { listedValue } from './listed-value.ts';
import { isComment, linesOf } from './plain-text.ts';
import { statedType } from './table-columns.ts';

const SAMPLED_ROWS = 50;
/** Where further columns of values go, once the first has taken "value". */
const VALUE_NAMES = ['value', 'hash', 'ip', 'host'];
const TYPE_WORD = /^(?:ip|ipv[46]|ipsrc|ipdst|ipaddress|hash|filehash\w*|uri)$/;

/** Names the columns of a table with no header that we know, by what most of their cells hold. */
export function headerlessTable(head: string, delimiter: string): (() => TableReader) | undefined {
  const lines = linesOf(head.slice(0, 65_536)).filter((line) => !isComment(line));
  const sample = lines.slice(0, SAMPLED_ROWS).map((line) => line.text);
  const grid = sample.map((line) =>
    line.split(delimiter).map((cell) => cell.replaceAll('"', '').trim()),
  );
  const names = columnNames(grid);
  if (!names.includes('value')) return undefined;
  return () => rowReader(names, delimiter);
}

function rowReader(names: string[], delimiter: string): TableReader {
  const recordsOf = recordReader(delimiter);
  return (part) => {
    const rows = recordsOf(part)
      .filter(({ values: [first = ''] }) => !/^(?:#|sep=)/.test(first))
      .map(({ line, values }) => ({ line, cells: cellsOf(names, values) }));
    if (part.firstLine > 1) return { rows, skipped: [] };
    // What stands above the first value is a title, or a header in words of its own.
    const start = rows.findIndex(({ cells }) => listedValue(cells.value ?? ''));
    return { rows: rows.slice(Math.max(start, 0)), skipped: [] };
  };
}

function columnNames(grid: string[][]): string[] {
  const valueNames = [...VALUE_NAMES];
  const width = Math.max(0, ...grid.map((cells) => cells.length));
  return Array.from({ length: width }, (_, column) => {
    const isMostly = (test: (cell: string) => unknown): boolean =>
      grid.filter((cells) => test(cells[column] ?? '')).length * 2 > grid.length;
    if (isMostly(isTelling)) return valueNames.shift() ?? 'comment';
    if (isMostly((cell) => readDate(cell, 'day-first'))) return 'date';
    return isMostly((cell) => statedType(cell) ?? TYPE_WORD.test(squash(cell)))
      ? 'type'
      : 'comment';
  });
}

/** Tables of CVE ids, files or people's e-mail addresses are rarely tables of indicators. */
function isTelling(cell: string): boolean {
  const type = listedValue(cell)?.type;
  return type !== undefined && type !== 'cve' && type !== 'filename' && type !== 'email';
}

function cellsOf(names: string[], values: string[]): Record<string, string> {
  const cells: Record<string, string> = {};
  for (const [column, value] of values.entries()) {
    const name = names[column] ?? 'comment';
    if (!value || (name !== 'comment' && cells[name])) continue;
    cells[name] = cells[name] ? `${cells[name]}; ${value}` : value;
  }
  return cells;
}
