import { squash } from '#shared/words.ts';
import { FileError, onlyPart, type Part, type Problem } from '../format.ts';
import { recordReader, type CsvRecord } from './csv-records.ts';

export const DELIMITERS = [',', ';', '\t', '|'];
/** How far down a header is looked for, below a title or a spreadsheet's `sep=` line. */
export const HEADER_SEARCH = { characters: 65_536, lines: 50 };

export interface CsvTable {
  /** Each row's cells by column name. Empty cells are left out. */
  rows: { line: number; cells: Record<string, string> }[];
  skipped: Problem[];
}

interface Columns {
  known: readonly string[];
  /** The file is this table only if its header has all of these. */
  required: readonly string[];
}

interface Header {
  names: string[];
  delimiter: string;
  line: number;
  /** Where the header starts in the text. */
  offset: number;
}

export type TableReader = (part: Part) => CsvTable;

/** Reads a table as a spreadsheet may have saved it. Returns nothing if its header is not there. */
export function readCsv(text: string, columns: Columns): CsvTable | undefined {
  return csvInParts(text, columns)?.()(onlyPart(text));
}

/** The same for a long table, whose header is in its first part. Each call begins a pass. */
export function csvInParts(head: string, columns: Columns): (() => TableReader) | undefined {
  const header = findHeader(head, columns);
  if (!header) return undefined;
  return () => {
    const recordsOf = recordReader(header.delimiter);
    return (part) => {
      const fromHeader = { ...part, text: part.text.slice(header.offset), firstLine: header.line };
      const records = recordsOf(part.firstLine === 1 ? fromHeader : part);
      if (part.isLast) assertEndsWhole(part.text, records.at(-1), header);
      return tableOf(records, header);
    };
  };
}

function assertEndsWhole(text: string, last: CsvRecord | undefined, { names }: Header): void {
  const isShort = last && last.values.length < names.length;
  if (isShort && !/[\r\n][\s,;|]*$/.test(text.slice(-100))) {
    throw new FileError(`is truncated: it ends in the middle of line ${last.line}`);
  }
}

function tableOf(records: CsvRecord[], header: Header): CsvTable {
  const table: CsvTable = { rows: [], skipped: [] };
  for (const { line, values } of records) {
    if (isHeader(values, header)) continue;
    if (values.slice(header.names.length).some(Boolean)) {
      const reason = `has ${values.length} cells, but the header has ${header.names.length}`;
      table.skipped.push({ record: `line ${line}`, reason });
      continue;
    }
    const cells = header.names.map((name, column) => [name, values[column]]);
    table.rows.push({
      line,
      cells: Object.fromEntries(cells.filter(([name, cell]) => name && cell)),
    });
  }
  return table;
}

export function hasHeader(text: string, columns: Columns): boolean {
  return findHeader(text, columns) !== undefined;
}

/** The delimiter that most of a text's first lines have, if it is a table at all. */
export function delimiterOf(text: string): string | undefined {
  const lines = firstLines(text).filter(
    (line) => /^\s*[^\s#`]/.test(line) && !line.startsWith('sep='),
  );
  const scored = DELIMITERS.map((delimiter) => {
    // A line that starts with a bar is a table in markup.
    const split = lines.filter((line) => line.includes(delimiter) && !line.startsWith('|'));
    return { delimiter, share: split.length / lines.length };
  });
  const [best] = scored.toSorted((first, second) => second.share - first.share);
  return best && best.share > 0.5 ? best.delimiter : undefined;
}

/** Reads a table that has no header. */
export function readRows(text: string, delimiter: string): CsvRecord[] {
  return recordReader(delimiter)(onlyPart(text));
}

function firstLines(text: string): string[] {
  return text.slice(0, HEADER_SEARCH.characters).split(/(?<=\n|\r(?!\n))/, HEADER_SEARCH.lines);
}

function findHeader(text: string, { known, required }: Columns): Header | undefined {
  const lines = firstLines(text);
  const properNames = new Map(known.map((name) => [squash(name), name]));
  let offset = 0;
  for (const [index, line] of lines.entries()) {
    for (const delimiter of DELIMITERS) {
      const cells = line.split(delimiter).map((cell) => cell.replaceAll('"', '').trim());
      const names = cells.map((cell) => properNames.get(squash(cell)) ?? cell);
      if (required.every((name) => names.includes(name))) {
        return { names, delimiter, line: index + 1, offset };
      }
    }
    offset += line.length;
  }
  return undefined;
}

/** Files that were joined together repeat their header. */
function isHeader(values: string[], { names }: Header): boolean {
  return names.every((name, column) => squash(name) === squash(values[column] ?? ''));
}
