import { LIMITS, MEGABYTE } from '#shared/limits.ts';
import { FileError, type Drafts, type FormatContext } from '../format.ts';
import { lineFormatOf, readFile, type LineReading } from '../formats.ts';
import { documentOf } from '../reading/document.ts';
import { opensJsonDocument } from '../reading/json.ts';
import { LINE_TOO_LONG } from '../reading/lines.ts';
import { isZipped, unzipped, type Content } from './content.ts';
import { partsOf, type FilePart } from './parts.ts';
import { supersededSignals } from './superseded.ts';
import { surveyLines, wholeDocument } from './survey.ts';

/** A shorter file is read whole, so that all of it counts in telling its format. */
const LONG_FILE_BYTES = 4 * MEGABYTE;

interface Input {
  name: string;
  content: Content;
  /** The formats that a collector expects. */
  expected?: string[];
  context: FormatContext;
  /** Called often while a long file is looked through. It throws to cancel. */
  pause: () => Promise<void>;
}

/** As much of a file as is stored at one time. */
export interface Chunk {
  format: string;
  drafts: Drafts;
  /** How many signals were dropped, because the file has a newer version of each. */
  superseded: number;
  /** The share of the file that ends with it. */
  share: number;
  /** The number of its last line, in a file that is read in parts. */
  lastLine?: number;
}

/** Reads a document as one chunk, and a long file of lines as many. It throws a `FileError`. */
export async function* chunksOf(input: Input): AsyncGenerator<Chunk> {
  const reading = (await isLong(input.content)) ? await lineReadingOf(input) : undefined;
  if (reading) yield* lineChunks(input, reading);
  else yield await onlyChunk(input);
}

async function onlyChunk({ name, content, expected, context }: Input): Promise<Chunk> {
  const drafts = readFile(await wholeDocument(content), name, expected, context);
  return { format: drafts.format, drafts, superseded: 0, share: 1 };
}

async function isLong(content: Content): Promise<boolean> {
  if (!isZipped(content)) return content.size > LONG_FILE_BYTES;
  let size = 0;
  for await (const { bytes } of unzipped(content)) {
    size += bytes.length;
    if (size > LONG_FILE_BYTES) return true;
  }
  return false;
}

async function lineReadingOf({
  name,
  content,
  expected,
  context,
}: Input): Promise<LineReading | undefined> {
  const text = await headOf(content);
  try {
    if (opensJsonDocument(text)) return undefined;
    return lineFormatOf(documentOf(text, name), expected, context);
  } catch (error) {
    // The start of a document is no document. Reading all of it gives the true cause, if any.
    if (error instanceof FileError) return undefined;
    throw error;
  }
}

async function headOf(content: Content): Promise<string> {
  const parts = partsOf(content, LIMITS.lineBytes * 2);
  const first = await parts.next();
  await parts.return(undefined);
  return first.done ? '' : first.value.text;
}

async function* lineChunks({ content, pause }: Input, reading: LineReading): AsyncGenerator<Chunk> {
  async function* parts(): AsyncGenerator<FilePart> {
    for await (const part of partsOf(content)) {
      await pause();
      yield part;
    }
  }
  const read = reading.start();
  await surveyLines(content, pause);
  const marks = await supersededSignals(parts, reading);
  let seen = 0;
  for await (const part of partsOf(content)) {
    const all = read(part);
    const signals = all.signals.filter(() => !marks[seen++]);
    const tooLong = part.tooLong.map((line) => ({ record: `line ${line}`, reason: LINE_TOO_LONG }));
    yield {
      format: reading.format,
      drafts: { ...all, signals, skipped: [...tooLong, ...all.skipped] },
      superseded: all.signals.length - signals.length,
      share: part.used / content.size,
      lastLine: part.firstLine + part.lineCount - 1,
    };
  }
}
