/** After "Cancel", background requests leave the analyst in peace for this long. */
const QUIET_MS = 10 * 60_000;

export interface ProxyLogin {
  username: string;
  password: string;
}

/** Asks the analyst for a proxy's password. Chromium remembers an accepted one until exit. */
export class ProxyLogins {
  readonly #ask: (proxy: string) => void;
  #question: PromiseWithResolvers<ProxyLogin | null> | undefined;
  #quietUntil = 0;

  constructor(ask: (proxy: string) => void) {
    this.#ask = ask;
  }

  /** All the requests that wait for the proxy share one question. Null means "cancelled". */
  async loginFor(proxy: string): Promise<ProxyLogin | null> {
    if (Date.now() < this.#quietUntil) return null;
    this.#question ??= Promise.withResolvers();
    this.#ask(proxy);
    return this.#question.promise;
  }

  answer(login: ProxyLogin | null): void {
    if (!login) this.#quietUntil = Date.now() + QUIET_MS;
    this.#question?.resolve(login);
    this.#question = undefined;
  }

  /** The analyst is trying to reach a portal, so a question is welcome again. */
  endQuiet(): void {
    this.#quietUntil = 0;
  }
}
