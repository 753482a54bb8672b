import { setTimeout as sleep } from 'node:timers/promises';
import type { CollectorHost } from './host.ts';

/** A host with Node's network and clock, but for what the caller brings of its own. */
export function nodeHost(own: Partial<CollectorHost> = {}): CollectorHost {
  return {
    fetch: (url, outgoing) => fetch(url, { ...outgoing, redirect: 'manual' }),
    pause: (milliseconds, signal) => sleep(milliseconds, undefined, { signal }),
    isScheduled: false,
    mirror: process.env.WATCHFLOOR_MIRROR,
    ...own,
  };
}
