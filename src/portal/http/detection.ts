import { setTimeout as sleep } from 'node:timers/promises';
import type { Incoming } from './route.ts';

/** Most runs end within this, so the caller finds its alerts. A longer one goes on as a task. */
const DETECTION_WAIT_MS = 5000;

/** Runs detection for the caller's client, after a change to what it looks for. */
export async function detectAgain({
  stores,
  tasks,
}: Pick<Incoming, 'stores' | 'tasks'>): Promise<void> {
  const { finished } = await tasks.add({ kind: 'detection', owner: stores.principal.clientId });
  await Promise.race([finished, sleep(DETECTION_WAIT_MS, undefined, { ref: false })]);
}
