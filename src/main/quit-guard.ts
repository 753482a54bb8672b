import { app, type BrowserWindow } from 'electron';
import { lostWith, mayDiscard } from './windows/unsaved-work.ts';
import { changesOnlyInMemory } from './work-in-hand.ts';
import type { Workspaces } from './workspaces.ts';

/** Call it before any window opens: later listeners look at whether this one has held the quit. */
export function askBeforeQuitting(workspaces: Workspaces): void {
  let isAgreed = false;
  const ask = async (windows: BrowserWindow[], changes: string[]): Promise<void> => {
    isAgreed = await mayDiscard(windows, 'quit', changes);
    if (isAgreed) app.quit();
    // Closing the last window is one way to quit, and there must be one to carry on in.
    else if (windows.length === 0) workspaces.current.windows.showMain();
  };
  app.on('before-quit', (event) => {
    const windows = workspaces.allWindows;
    const changes = changesOnlyInMemory(workspaces);
    if (isAgreed || lostWith(windows).length + changes.length === 0) return;
    event.preventDefault();
    void ask(windows, changes);
  });
}
