/** Calls a function once a burst of requests for it is over, or has gone on for too long. */
export class SettledCall {
  readonly #call: () => void;
  readonly #calmMs: number;
  readonly #longestMs: number;
  #timer: NodeJS.Timeout | undefined;
  #deadline: number | undefined;

  constructor(call: () => void, calmMs: number, longestMs = Infinity) {
    this.#call = call;
    this.#calmMs = calmMs;
    this.#longestMs = longestMs;
  }

  request(): void {
    clearTimeout(this.#timer);
    this.#deadline ??= Date.now() + this.#longestMs;
    this.#timer = setTimeout(
      () => {
        this.cancel();
        this.#call();
      },
      Math.max(0, Math.min(this.#calmMs, this.#deadline - Date.now())),
    );
  }

  cancel(): void {
    clearTimeout(this.#timer);
    this.#deadline = undefined;
  }
}
