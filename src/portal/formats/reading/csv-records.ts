import { CsvError, parse } from 'csv-parse/sync';
import { messageOf } from '#shared/api-error.ts';
import { inMegabytes, LIMITS } from '#shared/limits.ts';
import { FileError, type Part } from '../format.ts';

export interface CsvRecord {
  line: number;
  values: string[];
}

type Lines = Omit<Part, 'isLast'>;

interface Parsed {
  records: CsvRecord[];
  /** The end of the text, from a record whose quoted cell is not closed in it. */
  unfinished?: Lines;
}

/** Reads each part's records, less the empty ones. A quoted cell may run on into the next part. */
export function recordReader(delimiter: string): (part: Part) => CsvRecord[] {
  let carried: Lines | undefined;
  return (part) => {
    const lines = carried ? { ...carried, text: carried.text + part.text } : part;
    const isStillOpen = carried && !part.text.includes('"');
    const { records, unfinished }: Parsed = isStillOpen
      ? { records: [], unfinished: lines }
      : parseRecords(lines, delimiter);
    carried = unfinished;
    if (unfinished) assertMayGoOn(unfinished, part);
    return records;
  };
}

/** Neither an empty row, nor the fence around a table that was pasted from a chat. */
function isRecord(values: string[]): boolean {
  return values.length > 1 ? values.some(Boolean) : !/^(?:```\w*)?$/.test(values[0] ?? '');
}

function assertMayGoOn({ text, firstLine }: Lines, { isLast }: Part): void {
  const cell = `a quoted cell from line ${firstLine} on`;
  if (isLast) throw new FileError(`is truncated: ${cell} is never closed`);
  if (text.length <= LIMITS.lineBytes) return;
  const limit = inMegabytes(LIMITS.lineBytes);
  throw new FileError(`has ${cell} that is over the limit of ${limit} for one line`);
}

function parseRecords({ text, firstLine }: Lines, delimiter: string): Parsed {
  const source = Buffer.from(text);
  const records: CsvRecord[] = [];
  let read = { lines: 0, bytes: 0 };
  try {
    parse(source, {
      delimiter,
      record_delimiter: ['\r\n', '\n', '\r'],
      ltrim: delimiter !== '\t',
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
      on_record: (cells: string[], context) => {
        const values = cells.map((cell) => cell.trim());
        if (isRecord(values)) records.push({ line: firstLine + context.lines - 1, values });
        read = context;
        return null;
      },
    });
    return { records };
  } catch (error) {
    if (!(error instanceof CsvError) || error.code !== 'CSV_QUOTE_NOT_CLOSED') {
      throw new FileError(`is not valid CSV (${messageOf(error)})`);
    }
    const rest = source.toString('utf8', read.bytes);
    return { records, unfinished: { text: rest, firstLine: firstLine + read.lines } };
  }
}
