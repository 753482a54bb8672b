import { once } from 'node:events';
import type { Http2Bindings, HttpBindings } from '@hono/node-server';

const LONGEST_WAIT_MS = 30_000;

/**
 * Throws away the rest of a request that is answered before it has all come, and resolves when the
 * reply may go. Browsers and Python send a whole body before they read, so they would take a closed
 * connection for a network fault and never see the refusal.
 */
export async function discardUnreadBody(exchange: HttpBindings | Http2Bindings): Promise<void> {
  const { incoming, outgoing } = exchange;
  if (incoming.complete || incoming.destroyed) return;
  // The route's reader would pause the body again.
  incoming.removeAllListeners('data').resume();
  const signal = AbortSignal.timeout(LONGEST_WAIT_MS);
  const discarded = once(incoming, 'end', { signal }).catch(() => incoming.destroy());
  const closesWithReply = 'shouldKeepAlive' in outgoing && !outgoing.shouldKeepAlive;
  if (closesWithReply) await discarded;
}
