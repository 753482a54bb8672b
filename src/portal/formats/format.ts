import type { z } from 'zod';
import { describeInvalid } from '#shared/api-error.ts';
import type { CatalogueName } from '#shared/api/catalogue.ts';
import type { signalFields } from '#shared/api/signals.ts';
import type { FileReport } from '#shared/api/tasks.ts';
import type { ReportKind } from '#shared/report-kinds.ts';
import type { LinkKind } from '../collections/collection.ts';
import type { ScoreList } from './epss.ts';
import type { NetworkList } from './network-lists.ts';
import type { Document } from './reading/document.ts';
import type { Scan } from './scans/scan.ts';

/** A format is a pure function from a document to drafts. It never sees the store. */
export interface Format {
  name: string;
  /** Returns nothing if the document is in some other format. */
  read(document: Document, context: FormatContext): Drafts | undefined;
  /** A line format can also read a long file, which it tells by the first part alone. */
  inParts?(head: Document, context: FormatContext): PartReading | undefined;
}

/** Some whole lines of a file. */
export interface Part {
  text: string;
  firstLine: number;
  isLast: boolean;
}

export interface PartReading {
  /** Begins a pass over the file. The reader is given each part in turn; its notes cover them all. */
  start(): (part: Part) => Drafts;
  /**
   * Something cheap that any two signals with one key have in common. If none is repeated, the
   * file is not read in full to find out which versions are the newest.
   */
  roughKeys?(part: Part): string[];
}

export function onlyPart(text: string): Part {
  return { text, firstLine: 1, isLast: true };
}

/** A format that reads a short file as it would one part of a long one. */
export function lineFormat(name: string, inParts: NonNullable<Format['inParts']>): Format {
  return {
    name,
    inParts,
    read: (document, context) => inParts(document, context)?.start()(onlyPart(document.text)),
  };
}

/** What a format knows of whoever imports the file. */
export interface FormatContext {
  ownDomains: string[];
}

export interface Drafts {
  source: Source;
  entries: EntryDraft[];
  signals: SignalDraft[];
  /** Long lists that describe other records, and have tables of their own. */
  scores?: ScoreList;
  networks?: NetworkList;
  scan?: Scan;
  /** It belongs to the client who imports it, and never to all. That client needs this module. */
  privateTo?: 'identity' | 'easm';
  /** How many sound records are about someone else, and are not kept. */
  leftOut?: number;
  /** The file only describes other files, so having no records is no fault. */
  isIndex?: boolean;
  skipped: Problem[];
  notes: string[];
}

export type Problem = FileReport['problems'][number];

export interface Source {
  key: string;
  /** Where sources disagree about a field, the highest wins. */
  precedence: number;
  /** Its entry in the Sources catalogue, if it is a publisher. */
  entry?: { name: string; type: string; url?: string; description: string; notice?: string };
}

/** Names an entry that may or may not be stored yet, such as `CVE-2024-3094` or `GB`. */
export interface EntryName {
  collection: CatalogueName | ReportKind;
  identity: string;
}

export interface LinkDraft extends EntryName {
  kind: LinkKind;
}

/** One source's version of a catalogue entry or a report. */
export interface EntryDraft extends EntryName {
  /** The source's own id for it. The default is its collection and identity. */
  key?: string;
  /** The source's own date for this version. */
  date: string;
  fields: Record<string, unknown>;
  links?: LinkDraft[];
  original?: unknown;
  /** Made so that other records can link to it. It is not counted as a record of the file. */
  isSupporting?: boolean;
  /** Its publisher, in a file that can have several. The default is the file's source. */
  source?: Source;
  /** It comes from one of our exports, and is left out if the workspace has what was exported. */
  copyOf?: { alertId?: number };
}

export interface SignalDraft {
  key: string;
  date: string;
  fields: Omit<z.input<typeof signalFields>, 'id' | 'ingested_at'>;
  entities: EntryName[];
  original: unknown;
}

/** The date of a version that has none, so that any dated version replaces it. */
export const UNDATED = new Date(0).toISOString();

/** Refuses a whole file. The message completes a sentence that starts with the file's name. */
export class FileError extends Error {
  readonly code: NonNullable<FileReport['error']>['code'];

  constructor(message: string, code: FileError['code'] = 'BadFile') {
    super(message);
    this.code = code;
  }
}

export interface Checked<Value> {
  valid: { value: Value; original: unknown }[];
  skipped: Problem[];
}

/** Parses each record by itself, so that one bad record is reported and the rest load. */
export function checkEach<Value>(
  records: unknown[],
  schema: z.ZodType<Value>,
  labelOf: (record: unknown, index: number) => string,
): Checked<Value> {
  const checked: Checked<Value> = { valid: [], skipped: [] };
  for (const [index, original] of records.entries()) {
    const { success, data, error } = schema.safeParse(original);
    if (success) checked.valid.push({ value: data, original });
    else checked.skipped.push({ record: labelOf(original, index), reason: describeInvalid(error) });
  }
  return checked;
}

export function latest(dates: (string | undefined)[]): string {
  return dates.reduce<string>((newest, date) => (date && date > newest ? date : newest), UNDATED);
}
