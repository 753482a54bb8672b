import { MINUTE_MS } from '#shared/durations.ts';
import type { ProxyLogin, ProxyQuestion } from '#shared/ipc/workspaces.ts';

/** After "Cancel", background requests leave the analyst in peace for this long. */
const QUIET_MS = 10 * MINUTE_MS;

/** Asks the analyst for a proxy's password. Chromium remembers an accepted one until exit. */
export class ProxyLogins {
  readonly #onAsked: () => void;
  #open: (PromiseWithResolvers<ProxyLogin | null> & { question: ProxyQuestion }) | undefined;
  #quietUntil = 0;

  constructor(onAsked: () => void) {
    this.#onAsked = onAsked;
  }

  get question(): ProxyQuestion | null {
    return this.#open?.question ?? null;
  }

  /** All the requests that wait for the proxy share one question. Null means "cancelled". */
  async ask(question: ProxyQuestion): Promise<ProxyLogin | null> {
    if (Date.now() < this.#quietUntil) return null;
    this.#open ??= { ...Promise.withResolvers(), question };
    this.#onAsked();
    return this.#open.promise;
  }

  answer(login: ProxyLogin | null): void {
    if (!login) this.#quietUntil = Date.now() + QUIET_MS;
    this.#open?.resolve(login);
    this.#open = undefined;
  }

  /** The analyst is trying to reach a portal, so a question is welcome again. */
  endQuiet(): void {
    this.#quietUntil = 0;
  }
}
