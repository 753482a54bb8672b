import { dialog, type BrowserWindow, type Event, type MessageBoxOptions } from 'electron';
import type { UnsavedWork } from '#shared/ipc/upkeep.ts';
import { unique } from '#shared/words.ts';
import { raise } from './app-window.ts';

const MOST_LISTED = 8;

const held = new WeakMap<BrowserWindow, UnsavedWork[]>();
let isAsking = false;

/** Takes a window's word for what it holds, until it says otherwise or its page has gone. */
export function noteUnsaved(window: BrowserWindow, work: UnsavedWork[]): void {
  if (!held.has(window)) {
    const forget = (): void => void held.set(window, []);
    window.webContents.on('did-navigate', forget).on('render-process-gone', forget);
  }
  held.set(window, work);
}

export function unsavedIn(windows: BrowserWindow[]): UnsavedWork[] {
  return windows.flatMap((window) => held.get(window) ?? []);
}

/** The titles of what would go with these windows. */
export function lostWith(windows: BrowserWindow[]): string[] {
  return unsavedIn(windows).flatMap(({ title, isStored }) => (isStored ? [] : [title]));
}

/**
 * Whether `deed`, such as "quit", may take these windows' pages away. It asks only if something
 * would be lost, and the same work is not asked about again as each window closes.
 */
export async function mayDiscard(
  windows: BrowserWindow[],
  deed: string,
  alsoLost: string[] = [],
): Promise<boolean> {
  const lost = unique([...lostWith(windows), ...alsoLost]);
  if (lost.length === 0) return true;
  if (isAsking) return false;
  isAsking = true;
  const holder = windows.find((window) => lostWith([window]).length > 0);
  const isAgreed = await ask(holder, deed, lost).finally(() => (isAsking = false));
  if (isAgreed) for (const window of windows) if (held.has(window)) held.set(window, []);
  return isAgreed;
}

/** Holds a window open until the analyst has agreed to lose what `closing` would take with it. */
export function askBeforeClosing(window: BrowserWindow, closing: () => BrowserWindow[]): void {
  window.on('close', (event: Event) => {
    if (lostWith(closing()).length === 0) return;
    event.preventDefault();
    void mayDiscard(closing(), 'close').then(
      (may) => may && !window.isDestroyed() && window.close(),
    );
  });
}

async function ask(
  holder: BrowserWindow | undefined,
  deed: string,
  lost: string[],
): Promise<boolean> {
  const lines = lost.slice(0, MOST_LISTED).map((title) => `• ${title}`);
  if (lost.length > MOST_LISTED) lines.push(`and ${lost.length - MOST_LISTED} more`);
  const question: MessageBoxOptions = {
    type: 'warning',
    message: `Discard unsaved work and ${deed}?`,
    detail: lines.join('\n'),
    buttons: ['Discard', 'Keep working'],
    defaultId: 1,
    cancelId: 1,
  };
  if (!holder) return (await dialog.showMessageBox(question)).response === 0;
  raise(holder);
  return (await dialog.showMessageBox(holder, question)).response === 0;
}
