// Apart from ipc.ts, so that the preload script does not have to bundle zod.
import type { DesktopEvents } from './ipc.ts';

export const REQUEST_CHANNEL = 'watchfloor:request';

export const EVENT_CHANNELS: readonly (keyof DesktopEvents)[] = [
  'portal:changed',
  'desktop:clock-changed',
  'import:started',
  'desktop:problem',
  'desktop:navigate',
];
