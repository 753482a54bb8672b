import { messageOf } from '#shared/api-error.ts';
import { describeCounts, type FileReport } from '#shared/api/tasks.ts';
import { countOf } from '#shared/words.ts';
import { storeScan } from '../exposure/store-scan.ts';
import { FileError, type Drafts } from '../formats/format.ts';
import { chunksOf, type Chunk } from '../formats/streaming/chunks.ts';
import { contentOf } from '../formats/streaming/content.ts';
import { portalView } from '../store/scope.ts';
import type { SignalStore } from '../store/signals/signal-store.ts';
import { storageFaultOf } from '../store/storage-faults.ts';
import { spooledContent, type Spooled } from '../uploads/spool.ts';
import { Cancelled, PortalClosing } from '../work/progress.ts';
import { emptyReport } from './empty-report.ts';
import { contextFor, onlyClient, privateOwner, type Importer } from './importer.ts';
import { storeDrafts, type Checkpoint } from './store-drafts.ts';
import { writerFor, type Writer } from './store-entry.ts';
import { storeNetworks } from './store-networks.ts';
import { storeScores } from './store-scores.ts';

const REPORTED_PROBLEMS = 100;

export interface ImportFile {
  name: string;
  /** A large upload waits on disk. */
  bytes: Uint8Array | Spooled;
  /** The names of the formats that a collector expects. In these, having no records is no fault. */
  formats?: string[];
}

export interface Destination extends Omit<Writer, 'source' | 'idOf'> {
  signals: SignalStore;
  /** Whoever sent the files. A collector sends none, and works for the portal's only client. */
  importer?: Importer;
  startedAt: string;
}

/**
 * Imports one file, and fills in its report as it goes, so that a cancelled import still says what
 * it stored. A refused file changes nothing. Only a long file of lines can break off half-way.
 */
export async function importFile(
  destination: Destination,
  { bytes, formats, report }: Omit<ImportFile, 'name'> & { report: FileReport },
  checkpoint: Checkpoint,
): Promise<void> {
  const importer = destination.importer ?? onlyClient(destination.db);
  const chunks = chunksOf({
    name: report.file,
    content: bytes instanceof Uint8Array ? contentOf(bytes) : spooledContent(bytes),
    expected: formats,
    context: contextFor(destination.db, importer),
    pause: () => checkpoint(0),
  });
  let last = { share: 0, lastLine: 0, notes: new Array<string>() };
  try {
    for await (const chunk of withRefusals(chunks)) {
      const { drafts, share, lastLine = 0 } = chunk;
      const owner = drafts.privateTo ? privateOwner(importer, drafts.privateTo) : destination.owner;
      const inChunk: Checkpoint = (done) => checkpoint(last.share + done * (share - last.share));
      addToReport(report, chunk, last.notes);
      if (isUsable(drafts) || (formats && report.skipped === 0)) report.format = chunk.format;
      if (report.format) await store({ ...destination, owner }, drafts, report, inChunk);
      if (share < 1) await inChunk(1);
      last = { share, lastLine, notes: drafts.notes };
    }
    if (!report.format) throw nothingUsable(report);
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    reportFault(report, error, last.lastLine);
  }
}

/** Whatever stops one file from being read must not stop the files after it. */
async function* withRefusals(chunks: AsyncGenerator<Chunk>): AsyncGenerator<Chunk> {
  try {
    yield* chunks;
  } catch (error) {
    const isKnown = [FileError, Cancelled, PortalClosing].some((kind) => error instanceof kind);
    if (isKnown || storageFaultOf(error)) throw error;
    throw new FileError(`could not be read (${messageOf(error)})`);
  }
}

/** A chunk's notes replace those of the one before. Notes that storing has added stay. */
function addToReport(report: FileReport, { drafts, superseded }: Chunk, replaced: string[]): void {
  report.unchanged += superseded;
  report.skipped += drafts.skipped.length + (drafts.leftOut ?? 0);
  report.problems.push(
    ...drafts.skipped.slice(0, Math.max(0, REPORTED_PROBLEMS - report.problems.length)),
  );
  report.notes = [...drafts.notes, ...report.notes.filter((note) => !replaced.includes(note))];
}

async function store(
  { db, signals, owner, clientIds, startedAt }: Destination,
  drafts: Drafts,
  report: FileReport,
  checkpoint: Checkpoint,
): Promise<void> {
  const writer = { ...writerFor(db, owner, drafts.source), clientIds };
  await storeDrafts(writer, signals, { drafts, counts: report }, checkpoint);
  if (drafts.scores) await storeScores(writer, drafts.scores, report, checkpoint);
  if (drafts.networks) await storeNetworks(writer, drafts.networks, report, checkpoint);
  const { scan } = drafts;
  if (scan) await storeScan(portalView(db, owner), { scan, report, startedAt }, checkpoint);
}

function isUsable({ entries, signals, scores, networks, scan, isIndex, leftOut }: Drafts): boolean {
  return [entries.length, signals.length, scores, networks, scan, isIndex, leftOut].some(Boolean);
}

function nothingUsable({ problems: [first] }: FileReport): FileError {
  if (!first) return new FileError('has no records');
  return new FileError(`has no usable record (${first.record}: ${first.reason})`);
}

function reportFault(report: FileReport, { code, message }: FileError, lastLine: number): void {
  const fault = `${report.file} ${message}.`;
  if (!report.format) {
    Object.assign(report, emptyReport(report.file), { error: { code, message: fault } });
    return;
  }
  const stored = `It broke off after ${countOf(lastLine, 'line')}: ${describeCounts(report)}.`;
  report.error = { code, message: `${fault} ${stored} Import the whole file to do the rest.` };
}
