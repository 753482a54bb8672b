import type { ImportCounts } from '#shared/api/tasks.ts';
import { latest, type Drafts, type EntryDraft } from '../formats/format.ts';
import type { SignalStore, WriteOutcome } from '../store/signals/signal-store.ts';
import { keyOf, sourceEntryName, storeEntry, type Writer } from './store-entry.ts';
import { storeSignals, type Tally } from './store-signals.ts';

/** The longest that an analyst's own change should wait for the write lock. */
const TRANSACTION_MS = 40;

/** Called between transactions with the share that is done. It throws to cancel. */
export type Checkpoint = (progress: number) => Promise<void>;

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

  await storeSignals(writer, signals, { drafts: claims, counts }, (done) =>
    checkpoint((entries.length + done) / total),
  );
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
