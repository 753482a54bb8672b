import { logChange } from '../store/change-log.ts';
import type { Database } from '../store/database.ts';
import { keptSince, noteSwept } from '../store/retention.ts';
import { CitedSignals } from '../store/signals/cited-signals.ts';
import type { SignalStore } from '../store/signals/signal-store.ts';

const SIGNALS_PER_TRANSACTION = 200;

/** Removes the signals that are past the retention period. `afterBatch` throws to stop it. */
export async function sweepSignals(
  { db, signals }: { db: Database; signals: SignalStore },
  afterBatch: (ownersOfRemoved: number[]) => void,
): Promise<void> {
  const before = keptSince(db);
  if (before === undefined) return;
  const cited = new CitedSignals(db);
  let after: string | undefined;
  do {
    // An administrator who sees their mistake can still save the rest.
    if (keptSince(db) !== before) return;
    const batch = { before, after, spared: cited.current(), length: SIGNALS_PER_TRANSACTION };
    const { owners, next } = await signals.removeOld(batch);
    for (const owner of new Set(owners)) {
      await db.write(() => logChange(db, { owner, collection: 'signals' }));
    }
    afterBatch(owners);
    after = next;
  } while (after !== undefined);
  await db.write(() => noteSwept(db, before));
}
