import type { BrowserWindow } from 'electron';
import { SettledCall } from '../settled-call.ts';

/** Starting a window takes the processor from the one that has just opened. */
const WARMING_DELAY_MS = 1500;

/** Keeps one hidden window loaded, so that a pop-out has only to fetch and draw its item. */
export class SpareWindow {
  readonly #warming: SettledCall;
  #window: BrowserWindow | undefined;

  constructor(create: () => BrowserWindow) {
    this.#warming = new SettledCall(() => {
      this.#window ??= create();
    }, WARMING_DELAY_MS);
  }

  get window(): BrowserWindow | undefined {
    return this.#window;
  }

  warmSoon(): void {
    this.#warming.request();
  }

  take(): BrowserWindow | undefined {
    const window = this.#window;
    if (window?.isDestroyed() || window?.webContents.isCrashed()) this.discard();
    const taken = this.#window;
    this.#window = undefined;
    this.warmSoon();
    return taken;
  }

  discard(): void {
    this.#warming.cancel();
    if (!this.#window?.isDestroyed()) this.#window?.destroy();
    this.#window = undefined;
  }
}
