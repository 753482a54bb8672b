import type { SignalFields } from '#shared/api/signals.ts';
import { EVERYTHING } from '../../store/query/condition.ts';
import type { Saved, SignalEntities, Stores } from '../../store/signals/signal-store.ts';
import { entitiesOf, findingsIn } from './link-signals.ts';
import { currentNames, cursorOf, saveCursor, START, type Names } from './mention-cursor.ts';

/**
 * Reads signals for mentions before they are stored, so that each is written once. It only saves
 * work: whatever the cursor has not passed, `linkMentions` reads afterwards.
 */
export class ArrivingMentions {
  readonly #stores: Stores;
  readonly #owner: number;
  readonly #names: Names;

  /** There is none if the stored signals are behind, because then all will be read again anyway. */
  static async open(stores: Stores): Promise<ArrivingMentions | undefined> {
    const { db, principal, signals } = stores;
    const owner = principal.clientId;
    const names = currentNames(stores);
    const latest = await signals.latestSequence(owner);
    const cursor = cursorOf(db, owner);
    if (cursor.namesDigest === names.digest) {
      return latest <= cursor.signalSequence ? new ArrivingMentions(stores, names) : undefined;
    }
    if (latest > 0) return undefined;
    await db.write(() => saveCursor(db, owner, { ...START, namesDigest: names.digest }));
    return new ArrivingMentions(stores, names);
  }

  private constructor(stores: Stores, names: Names) {
    this.#stores = stores;
    this.#owner = stores.principal.clientId;
    this.#names = names;
  }

  read(signals: SignalFields[]): Promise<SignalEntities[]> {
    const { db } = this.#stores;
    const found = signals.map((signal) => findingsIn(this.#names.index, signal));
    return db.write(() => found.map((findings) => entitiesOf(db, this.#owner, findings)));
  }

  /** Moves the cursor past a batch, unless another writer has got in before it. */
  async passOver({ after, through }: Saved): Promise<void> {
    const { db, principal, signals } = this.#stores;
    const owner = this.#owner;
    const { signalSequence: sequence } = cursorOf(db, owner);
    if (sequence < after) {
      const [next] = await signals.readAfter(principal, EVERYTHING, { sequence, length: 1, owner });
      if (next && next.sequence <= after) return;
    }
    await db.write(() => {
      const cursor = cursorOf(db, owner);
      const isAsSeen =
        cursor.namesDigest === this.#names.digest && cursor.signalSequence === sequence;
      if (isAsSeen && through > sequence)
        saveCursor(db, owner, { ...cursor, signalSequence: through });
    });
  }
}
