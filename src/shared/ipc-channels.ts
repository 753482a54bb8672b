// Apart from ipc.ts, so that the preload script does not have to bundle zod.
import type { DesktopEvents } from './ipc.ts';

export const REQUEST_CHANNEL = 'watchfloor:request';

/** The prefix keeps a page from listening to any channel of Electron's own. */
export function eventChannel(name: keyof DesktopEvents): string {
  return `watchfloor:event:${name}`;
}
