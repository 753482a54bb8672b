import { ApiError } from '#shared/api-error.ts';
import { MINUTE_MS } from '#shared/durations.ts';
import { countOf } from '#shared/words.ts';

const WINDOW_MS = 15 * MINUTE_MS;

/** How many attempts each thing gets in a window. */
const ALLOWANCES = {
  /** Low, but per address too, so that a stranger cannot cheaply lock a user out. */
  accountFromAddress: 10,
  account: 50,
  address: 100,
  code: 10,
  enquiry: 300,
  resetMail: 3,
} as const;

export type AttemptKeys = Partial<Record<keyof typeof ALLOWANCES, string>>;

interface Tally {
  count: number;
  endsAt: number;
}

/** Rate limits. They are kept in memory, so a flood of guesses costs no disk. */
export class Attempts {
  readonly #tallies = new Map<string, Tally>();

  /**
   * Counts an attempt before it is judged, so that guesses sent at once cannot all slip through.
   * Returns the function that takes it back, for an attempt that proves honest.
   */
  count(keys: AttemptKeys): () => void {
    this.#dropEnded();
    const limits = limitsOn(keys);
    for (const { name, allowance } of limits) {
      const tally = this.#tallies.get(name);
      if (tally && tally.count >= allowance) throw tooMany(tally);
    }
    const tallies = limits.map(({ name }) => this.#tallyOf(name));
    for (const tally of tallies) tally.count++;
    return () => {
      for (const tally of tallies) tally.count--;
    };
  }

  #tallyOf(name: string): Tally {
    const tally = this.#tallies.get(name) ?? { count: 0, endsAt: Date.now() + WINDOW_MS };
    this.#tallies.set(name, tally);
    return tally;
  }

  /** A map keeps its order, and every window is as long, so the ended ones come first. */
  #dropEnded(): void {
    for (const [name, { endsAt }] of this.#tallies) {
      if (endsAt > Date.now()) return;
      this.#tallies.delete(name);
    }
  }
}

function limitsOn(keys: Record<string, string>): { name: string; allowance: number }[] {
  return Object.entries(ALLOWANCES)
    .filter(([kind]) => kind in keys)
    .map(([kind, allowance]) => ({ name: `${kind} ${keys[kind]}`, allowance }));
}

function tooMany({ endsAt }: Tally): ApiError {
  const seconds = Math.ceil((endsAt - Date.now()) / 1000);
  const wait = countOf(Math.ceil(seconds / 60), 'minute');
  const details = { retry_after: seconds };
  return new ApiError('TooManyRequests', `Too many attempts. Try again in ${wait}.`, details);
}
