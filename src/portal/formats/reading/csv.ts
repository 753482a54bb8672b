import { CsvError, parse } from 'csv-parse/sync';
import { messageOf } from '#shared/api-error.ts';
import { squash } from '#shared/words.ts';
import { FileError, type Problem } from '../format.ts';

const DELIMITERS = [',', ';', '\t', '|'];
/** How far down a header is looked for, below a title or a spreadsheet's `sep=` line. */
const HEADER_SEARCH = { characters: 65_536, lines: 50 };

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

/** Reads a table as a spreadsheet may have saved it. Returns nothing if its header is not there. */
export function readCsv(text: string, columns: Columns): CsvTable | undefined {
  const header = findHeader(text, columns);
  if (!header) return undefined;
  const records = parseRecords(text.slice(header.offset), header);
  const last = records.at(-1);
  if (last && last.values.length < header.names.length && !/[\r\n]\s*$/.test(text.slice(-100))) {
    throw new FileError(`is truncated: it ends in the middle of line ${last.line}`);
  }

  const table: CsvTable = { rows: [], skipped: [] };
  for (const { line, values } of records) {
    if (isBlankOrHeader(values, header)) continue;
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
    (line) => /^\s*[^\s#]/.test(line) && !line.startsWith('sep='),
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
export function readRows(text: string, delimiter: string): { line: number; values: string[] }[] {
  const records = parseRecords(text, { names: [], delimiter, line: 1, offset: 0 });
  return records.filter(({ values }) => values.some(Boolean));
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

function parseRecords(text: string, header: Header): { line: number; values: string[] }[] {
  const records: { line: number; values: string[] }[] = [];
  try {
    parse(text, {
      delimiter: header.delimiter,
      record_delimiter: ['\r\n', '\n', '\r'],
      ltrim: header.delimiter !== '\t',
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
      on_record: (values: string[], { lines }) => {
        records.push({ line: header.line + lines - 1, values: values.map((cell) => cell.trim()) });
        return null;
      },
    });
  } catch (error) {
    if (error instanceof CsvError && error.code === 'CSV_QUOTE_NOT_CLOSED') {
      const line = (records.at(-1)?.line ?? header.line) + 1;
      throw new FileError(`is truncated: a quoted cell from line ${line} on is never closed`);
    }
    throw new FileError(`is not valid CSV (${messageOf(error)})`);
  }
  return records;
}

/** Files that were joined together repeat their header. */
function isBlankOrHeader(values: string[], { names }: Header): boolean {
  const isHeader = names.every((name, column) => squash(name) === squash(values[column] ?? ''));
  return isHeader || values.every((value) => value === '');
}
