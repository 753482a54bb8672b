import { once } from 'node:events';
import type { Readable } from 'node:stream';

const LONGEST_WAIT_MS = 30_000;

/**
 * Answers a request before it has all come. The reply goes at once, but ends only when the rest has
 * been thrown away, because its end may close the connection. Browsers and Python send a whole body
 * before they read, and would take that for a network fault.
 */
export async function answerEarly(unread: Readable, response: Response): Promise<Response> {
  const discarded = discard(unread);
  if (!response.body) return response;
  const bytes = await response.bytes();
  response.headers.set('Content-Length', String(bytes.length));
  const body = new ReadableStream<Uint8Array>({
    start: (reply) => reply.enqueue(bytes),
    pull: (reply) => discarded.then(() => reply.close()),
  });
  return new Response(body, response);
}

async function discard(unread: Readable): Promise<void> {
  if (unread.destroyed) return;
  // The route's reader would pause the body again.
  unread.removeAllListeners('data').resume();
  const signal = AbortSignal.timeout(LONGEST_WAIT_MS);
  await once(unread, 'end', { signal }).catch(() => unread.destroy());
}
