import type { OFFLINE_REQUESTS } from '#shared/ipc/offline.ts';
import type { OfflineAccount } from '../offline/offline-account.ts';
import type { Answers, Sender } from './sender.ts';

export function offlineAnswers(): Answers<typeof OFFLINE_REQUESTS> {
  return {
    'offline:read-status': async (_, sender) => (await accountOf(sender))?.status() ?? null,
    'offline:reconnect': async (_, sender) => (await accountOf(sender))?.connection.check(),
    'offline:decide': async (decision, sender) => (await accountOf(sender))?.decide(decision),
    'offline:configure': async (changes, sender) => (await accountOf(sender))?.configure(changes),
    'offline:clear-cache': async (_, sender) => (await accountOf(sender))?.clearCache(),
  };
}

/** An outbox outlives a sign-in that has expired, and is not shown until its owner is back. */
async function accountOf({ workspace: { team } }: Sender): Promise<OfflineAccount | undefined> {
  const layer = await team?.offline;
  return team?.isStarted ? layer?.account : undefined;
}
