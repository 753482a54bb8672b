import { messageOf } from '#shared/api-error.ts';
import type { FileReport } from '#shared/api/tasks.ts';
import { storeScan } from '../exposure/store-scan.ts';
import { FileError, type Drafts } from '../formats/format.ts';
import { readFile } from '../formats/formats.ts';
import { portalView } from '../store/scope.ts';
import type { SignalStore } from '../store/signals/signal-store.ts';
import { contextFor, onlyClient, privateOwner, type Importer } from './importer.ts';
import { storeDrafts, type Checkpoint } from './store-drafts.ts';
import { writerFor, type Writer } from './store-entry.ts';
import { storeNetworks } from './store-networks.ts';
import { storeScores } from './store-scores.ts';

const REPORTED_PROBLEMS = 100;

export interface ImportFile {
  name: string;
  bytes: Uint8Array;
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
 * it stored. The file is read whole before anything is written: a refused file changes nothing.
 */
export async function importFile(
  destination: Destination,
  { bytes, formats, report }: Omit<ImportFile, 'name'> & { report: FileReport },
  checkpoint: Checkpoint,
): Promise<void> {
  const { db, signals, clientIds, startedAt } = destination;
  const importer = destination.importer ?? onlyClient(db);
  let drafts: Drafts & { format: string };
  let owner: number;
  try {
    drafts = readFile(bytes, report.file, formats, contextFor(db, importer));
    owner = drafts.privateTo ? privateOwner(importer, drafts.privateTo) : destination.owner;
    if (!formats || drafts.skipped.length > 0) assertSomethingIsUsable(drafts);
  } catch (error) {
    // Whatever stops one file from being read must not stop the files after it.
    const { code, message } =
      error instanceof FileError ? error : new FileError(`could not be read (${messageOf(error)})`);
    report.error = { code, message: `${report.file} ${message}.` };
    return;
  }

  report.format = drafts.format;
  report.skipped = drafts.skipped.length + (drafts.leftOut ?? 0);
  report.problems = drafts.skipped.slice(0, REPORTED_PROBLEMS);
  report.notes = drafts.notes;
  const writer = { ...writerFor(db, owner, drafts.source), clientIds };
  await storeDrafts(writer, signals, { drafts, counts: report }, checkpoint);
  if (drafts.scores) await storeScores(writer, drafts.scores, report, checkpoint);
  if (drafts.networks) await storeNetworks(writer, drafts.networks, report, checkpoint);
  const { scan } = drafts;
  if (scan) await storeScan(portalView(db, owner), { scan, report, startedAt }, checkpoint);
}

function assertSomethingIsUsable({
  entries,
  signals,
  scores,
  networks,
  scan,
  isIndex,
  leftOut,
  skipped: [first],
}: Drafts): void {
  if (entries.length > 0 || signals.length > 0 || scores || networks || scan) return;
  if (isIndex || leftOut) return;
  if (!first) throw new FileError('has no records');
  throw new FileError(`has no usable record (${first.record}: ${first.reason})`);
}
