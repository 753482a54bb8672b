import { randomUUID } from 'node:crypto';
import { ApiError } from '#shared/api-error.ts';
import type { PortalRequest } from '../local-portal/portal-connection.ts';
import { describeChange } from './change-words.ts';
import { isOutage, type Connection } from './connection.ts';
import type { Outbox } from './outbox.ts';
import type { PortalCopy } from './portal-copy.ts';
import { renumber } from './renumbering.ts';
import { headerOf, IDEMPOTENCY_KEY, withHeader } from './request-json.ts';

const NOTHING_KEPT = 'You are offline, and nothing is kept on this computer yet.';
const NOT_KEPT = 'You are offline, and this ticket is not kept on this computer.';

export interface WritesSetup {
  connection: Connection;
  copy: PortalCopy;
  outbox: Outbox;
  /** Resolves to false if the analyst would rather not queue a change. */
  mayQueue: () => Promise<boolean>;
  onQueued: () => void;
}

/** Sends a change to the portal, or else makes it in the offline copy and queues it. */
export async function sendOrQueue(
  setup: WritesSetup,
  sent: PortalRequest,
  isQuiet: boolean,
): Promise<Response> {
  const { connection, outbox } = setup;
  // The first try has the key too, because only its reply may have been lost.
  const request = withHeader(
    sent,
    IDEMPOTENCY_KEY,
    headerOf(sent, IDEMPOTENCY_KEY) ?? randomUUID(),
  );
  // It must not overtake the changes that were made before it.
  if (!outbox.next()) {
    try {
      return await connection.send(await renumber(request, outbox.realIds));
    } catch (error) {
      if (!isOutage(error)) throw error;
    }
  }
  if (!isQuiet && !(await setup.mayQueue())) {
    throw new ApiError('Offline', 'You are offline, so the change was not made.');
  }
  return setup.copy.inTurn(() => queue(setup, request, isQuiet));
}

async function queue(
  { copy, outbox, onQueued }: WritesSetup,
  request: PortalRequest,
  isQuiet: boolean,
): Promise<Response> {
  const { has_owner: hasOwner, tickets: progress } = await copy.state();
  if (!hasOwner) throw new ApiError('Offline', NOTHING_KEPT);
  const { response, tickets } = await copy.apply(request);
  if (response.status === 404) throw new ApiError('Offline', NOT_KEPT);
  if (!response.ok) return response;

  outbox.add({
    ...request,
    // The copy has checked the version, and its numbers part from the portal's with each change.
    headers: request.headers.filter(([name]) => name !== 'if-match'),
    ...(await describeChange(request, tickets)),
    seen: progress.sequence,
    state: 'waiting',
    isQuiet,
    tickets,
    madeAt: new Date().toISOString(),
    problem: null,
  });
  onQueued();
  return response;
}
