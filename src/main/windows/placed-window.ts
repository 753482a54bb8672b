import type { BrowserWindow } from 'electron';
import { connectedDisplays, place, placementOf } from './displays.ts';
import { findDisplay, isNear, onScreen, type Bounds, type Placement } from './window-placement.ts';

/** A window that knows where the analyst wants it, even while that display is unplugged. */
export class PlacedWindow {
  readonly window: BrowserWindow;
  #wanted: Placement;
  /** Where it was put for want of its own display. */
  #refuge: Bounds | undefined;

  constructor(window: BrowserWindow, wanted: Placement) {
    this.window = window;
    this.#wanted = wanted;
    this.#goToWanted();
  }

  get wanted(): Placement {
    return this.#wanted;
  }

  /** Takes the window's present place as the wanted one, unless it is only sheltering there. */
  noteMove(): void {
    if (this.window.isMinimized() || this.window.isFullScreen()) return;
    const present = placementOf(this.window);
    const isSheltering = this.#refuge
      ? isNear(present.bounds, this.#refuge)
      : !findDisplay(this.#wanted.display, connectedDisplays());
    if (isSheltering) return;
    this.#wanted = present;
    this.#refuge = undefined;
  }

  /** Comes on screen when its display goes, and goes back when that returns. */
  followDisplays(): void {
    const { bounds } = onScreen(this.#wanted, connectedDisplays());
    const isUnaffected = !this.#refuge && isNear(bounds, this.#wanted.bounds);
    if (!isUnaffected && !this.window.isFullScreen()) this.#goToWanted();
  }

  #goToWanted(): void {
    const displays = connectedDisplays();
    const placement = onScreen(this.#wanted, displays);
    place(this.window, placement);
    const isHome = findDisplay(this.#wanted.display, displays);
    this.#refuge = isHome ? undefined : placement.bounds;
    if (isHome) this.#wanted = placement;
  }
}
