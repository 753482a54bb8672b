import { setImmediate as yieldToIo } from 'node:timers/promises';
import { signalFields } from '#shared/api/signals.ts';
import type { ImportCounts } from '#shared/api/tasks.ts';
import { slicesOf } from '#shared/slices.ts';
import type { SignalDraft } from '../formats/format.ts';
import { logChange } from '../store/change-log.ts';
import { digestOf } from '../store/digest.ts';
import { keptSince } from '../store/retention.ts';
import { portalView } from '../store/scope.ts';
import type { NewSignal, SignalEntities, SignalStore } from '../store/signals/signal-store.ts';
import { eventSecond } from '../store/signals/signal-versions.ts';
import type { ArrivingMentions } from './mentions/arriving-mentions.ts';
import { sourceEntryName, type Writer } from './store-entry.ts';

const PREPARED_AT_ONCE = 200;
const EXPIRED_NOTE = 'Signals older than the retention period in Settings → Storage were skipped.';

/** A file's report has notes as well as counts. */
export type Tally = ImportCounts & { notes?: string[] };

interface Run {
  writer: Writer;
  store: SignalStore;
  mentions: ArrivingMentions | undefined;
  counts: Tally;
}

/** Writes signals in batches, adding to `counts` as each is stored. `beforeBatch` throws to cancel. */
export async function storeSignals(
  writer: Writer,
  store: SignalStore,
  { drafts, counts }: { drafts: SignalDraft[]; counts: Tally },
  beforeBatch: (done: number) => Promise<void>,
): Promise<void> {
  if (drafts.length === 0) return;
  // The rules bring a dictionary with them, which most jobs never need.
  const { ArrivingMentions } = await import('./mentions/arriving-mentions.ts');
  const stores = { ...portalView(writer.db, writer.owner), signals: store };
  const run = { writer, store, counts, mentions: await ArrivingMentions.open(stores) };
  const ordered = oldestFirst(drafts);
  const batchAt = (start: number): SignalDraft[] => ordered.slice(start, start + store.batchLength);

  let batch = await prepare(run, batchAt(0));
  for (let done = 0; done < ordered.length; done += store.batchLength) {
    await beforeBatch(done);
    // A cluster can store one batch while the next is prepared.
    const saving = save(run, batch);
    const preparing = prepare(run, batchAt(done + store.batchLength));
    await Promise.allSettled([saving, preparing]);
    await saving;
    batch = await preparing;
  }
}

/** Neighbours in time share the pages of an index. The order within a second is kept. */
function oldestFirst(drafts: SignalDraft[]): SignalDraft[] {
  return drafts
    .map((draft) => ({ draft, second: eventSecond(draft.fields.timestamp) }))
    .toSorted((one, other) => one.second - other.second)
    .map(({ draft }) => draft);
}

async function prepare({ writer, mentions }: Run, drafts: SignalDraft[]): Promise<NewSignal[]> {
  const prepared: NewSignal[] = [];
  for (const { items: some } of slicesOf(drafts, PREPARED_AT_ONCE)) {
    await yieldToIo();
    const stated = await writer.db.write(() => some.map((draft) => statedEntities(writer, draft)));
    const signals = some.map((draft, at) => signalOf(writer, draft, stated[at] ?? {}));
    const mentioned = await mentions?.read(signals.map(({ fields }) => fields));
    for (const [at, signal] of signals.entries()) signal.mentioned = mentioned?.[at];
    prepared.push(...signals);
  }
  return prepared;
}

async function save({ writer, store, mentions, counts }: Run, batch: NewSignal[]): Promise<void> {
  const { db, owner } = writer;
  const saved = await store.save(batch, keptSince(db));
  for (const outcome of saved.outcomes) {
    if (outcome === 'expired') countExpired(counts);
    else counts[outcome]++;
  }
  const hasChanged = saved.outcomes.includes('added') || saved.outcomes.includes('updated');
  if (hasChanged) await db.write(() => logChange(db, { owner, collection: 'signals' }));
  await mentions?.passOver(saved);
}

function countExpired(tally: Tally): void {
  tally.skipped++;
  if (!tally.notes?.includes(EXPIRED_NOTE)) tally.notes?.push(EXPIRED_NOTE);
}

function statedEntities({ source, idOf }: Writer, draft: SignalDraft): SignalEntities {
  const entities: SignalEntities = {};
  for (const name of [sourceEntryName(source), ...draft.entities]) {
    (entities[name.collection] ??= []).push(idOf(name));
  }
  return entities;
}

function signalOf(
  { owner, source }: Writer,
  draft: SignalDraft,
  entities: SignalEntities,
): NewSignal {
  const id = digestOf([owner, source.key, draft.key]);
  return {
    owner,
    entities,
    fields: signalFields.parse({ ...draft.fields, id, ingested_at: new Date().toISOString() }),
    original: draft.original,
    sourceDate: draft.date,
    digest: digestOf([draft.fields, draft.entities, draft.original]),
  };
}
