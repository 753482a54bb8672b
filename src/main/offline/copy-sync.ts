import { ApiError } from '#shared/api-error.ts';
import type { SyncPart, SyncRequest } from '#shared/api/sync.ts';
import { LIMITS } from '#shared/limits.ts';
import { apiRequest } from '../team/remote-portal.ts';
import type { Connection } from './connection.ts';
import type { Outbox } from './outbox.ts';
import type { PortalCopy } from './portal-copy.ts';
import { withJson } from './request-json.ts';

interface SyncSetup {
  connection: Connection;
  copy: PortalCopy;
  outbox: Outbox;
}

/**
 * Brings one page of what changed into the copy, and says whether there may be more. It stores
 * nothing while changes wait in the outbox, because it would hide them from the analyst.
 */
export async function syncPage(
  { connection, copy, outbox }: SyncSetup,
  part: SyncPart,
): Promise<boolean> {
  const before = await copy.state();
  const also = part === 'tickets' ? before.edited.slice(0, LIMITS.pageLength) : [];
  const wanted: SyncRequest = { part, since: before[part].sequence, also };
  const response = await connection.send(withJson(apiRequest('POST', '/v0/sync'), wanted));
  if (response.status === 401) throw new ApiError('Offline', 'The sign-in has ended.');
  if (!response.ok) throw new Error(`The portal refused to sync (HTTP ${response.status}).`);
  const page = await response.arrayBuffer();

  return copy.inTurn(async () => {
    if (outbox.next()) return false;
    const isAtEnd = await copy.storePage(page);
    return !isAtEnd || (part === 'tickets' && (await copy.state()).edited.length > 0);
  });
}
