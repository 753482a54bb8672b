import { signalFields } from '#shared/api/signals.ts';
import type { ImportCounts } from '#shared/api/tasks.ts';
import type { Drafts, EntryDraft, SignalDraft } from '../formats/format.ts';
import { latest } from '../formats/format.ts';
import { logChange } from '../store/change-log.ts';
import { digestOf } from '../store/digest.ts';
import { keptSince } from '../store/retention.ts';
import type { NewSignal, SignalEntities, SignalStore } from '../store/signals/signal-store.ts';
import type { WriteOutcome } from '../store/signals/signal-store.ts';
import { keyOf, sourceEntryName, storeEntry, type Writer } from './store-entry.ts';

/** The longest that an analyst's own change should wait for the write lock. */
const TRANSACTION_MS = 40;
const SIGNALS_PER_TRANSACTION = 200;
const EXPIRED_NOTE = 'Signals older than the retention period in Settings → Storage were skipped.';

/** Called between transactions with the share that is done. It throws to cancel. */
export type Checkpoint = (progress: number) => Promise<void>;

/** A file's report has notes as well as counts. */
type Tally = ImportCounts & { notes?: string[] };

/** Writes a file's drafts in short transactions, adding to `counts` as each one commits. */
export async function storeDrafts(
  writer: Writer,
  signals: SignalStore,
  { drafts, counts }: { drafts: Drafts; counts: Tally },
  checkpoint: Checkpoint,
): Promise<void> {
  const entries = [...sourceEntries(drafts), ...newestOfEach(drafts.entries, versionKeyOf, counts)];
  const claims = newestOfEach(drafts.signals, ({ key }) => key, counts);
  const total = entries.length + claims.length;

  for (let done = 0; done < entries.length;) {
    await checkpoint(done / total);
    const start = done;
    const outcomes = await writer.db.write(() => storeSome(writer, entries, start));
    for (const outcome of outcomes) if (!entries[done++]?.isSupporting) counts[outcome]++;
  }

  for (let done = 0; done < claims.length; done += SIGNALS_PER_TRANSACTION) {
    await checkpoint((entries.length + done) / total);
    const batch = claims.slice(done, done + SIGNALS_PER_TRANSACTION);
    const prepared = await writer.db.write(() => batch.map((draft) => signalOf(writer, draft)));
    const outcomes = await signals.save(prepared, keptSince(writer.db));
    for (const outcome of outcomes) {
      if (outcome === 'expired') countExpired(counts);
      else counts[outcome]++;
    }
    if (outcomes.includes('added') || outcomes.includes('updated')) await logSignals(writer);
  }
}

function countExpired(tally: Tally): void {
  tally.skipped++;
  if (!tally.notes?.includes(EXPIRED_NOTE)) tally.notes?.push(EXPIRED_NOTE);
}

function storeSome(writer: Writer, entries: EntryDraft[], start: number): WriteOutcome[] {
  const deadline = performance.now() + TRANSACTION_MS;
  const outcomes: WriteOutcome[] = [];
  for (const entry of entries.slice(start)) {
    outcomes.push(storeEntry(writer, entry));
    if (performance.now() > deadline) break;
  }
  return outcomes;
}

/** A record that a file repeats would otherwise be rewritten on every import of that file. */
function newestOfEach<Draft extends { date: string; isSupporting?: boolean }>(
  drafts: Draft[],
  keyFor: (draft: Draft) => string,
  counts: ImportCounts,
): Draft[] {
  const newest = new Map<string, Draft>();
  for (const draft of drafts) {
    const earlier = newest.get(keyFor(draft));
    if (!earlier || draft.date >= earlier.date) newest.set(keyFor(draft), draft);
  }
  const kept = [...newest.values()];
  const counted = (some: Draft[]): number => some.filter((draft) => !draft.isSupporting).length;
  counts.unchanged += counted(drafts) - counted(kept);
  return kept;
}

function versionKeyOf(draft: EntryDraft): string {
  return `${draft.source?.key ?? ''}/${keyOf(draft)}`;
}

function sourceEntries({ source: fileSource, entries, signals }: Drafts): EntryDraft[] {
  const sources = [fileSource, ...entries.flatMap(({ source }) => source ?? [])];
  const distinct = new Map(sources.map((source) => [source.key, source]));
  const bySource = Map.groupBy(entries, ({ source = fileSource }) => source.key);
  return [...distinct.values()].flatMap((source) => {
    if (!source.entry) return [];
    const ownSignals = source.key === fileSource.key ? signals : [];
    const own = [...(bySource.get(source.key) ?? []), ...ownSignals];
    const date = latest(own.map((draft) => draft.date));
    const fields = { ...source.entry, updated_at: date };
    return [{ ...sourceEntryName(source), source, date, fields, isSupporting: true }];
  });
}

function signalOf({ owner, source, idOf }: Writer, draft: SignalDraft): NewSignal {
  const id = digestOf([owner, source.key, draft.key]);
  const entities: SignalEntities = {};
  for (const name of [sourceEntryName(source), ...draft.entities]) {
    (entities[name.collection] ??= []).push(idOf(name));
  }
  return {
    owner,
    entities,
    fields: signalFields.parse({ ...draft.fields, id, ingested_at: new Date().toISOString() }),
    original: draft.original,
    sourceDate: draft.date,
    digest: digestOf([draft.fields, draft.entities, draft.original]),
  };
}

function logSignals({ db, owner }: Writer): Promise<number> {
  return db.write(() => logChange(db, { owner, collection: 'signals' }));
}
