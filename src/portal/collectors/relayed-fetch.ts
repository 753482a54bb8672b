import type { FetchedMessage, FetchedPiece, FetchMessage } from '#shared/portal-messages.ts';
import type { Outgoing } from './host.ts';

const STATUSES_WITHOUT_BODY = [204, 205, 304];

/** A desktop portal's `fetch`. The main process does the sending, with the system's proxy and trust. */
export class RelayedFetch {
  readonly #post: (message: FetchMessage) => void;
  readonly #receivers = new Map<number, (piece: FetchedPiece) => void>();
  #lastId = 0;

  constructor(post: (message: FetchMessage) => void) {
    this.#post = post;
  }

  receive(message: FetchedMessage): void {
    this.#receivers.get(message.id)?.(message);
  }

  async fetch(url: string, { headers, signal }: Outgoing): Promise<Response> {
    signal.throwIfAborted();
    const id = ++this.#lastId;
    const head = Promise.withResolvers<Response>();
    const body = new ReadableStream<Uint8Array>({
      start: (stream) => {
        this.#receivers.set(id, (message) => {
          if (message.piece === 'head') {
            head.resolve(responseOf(message, body));
          } else if (message.piece === 'bytes') {
            stream.enqueue(message.bytes);
          } else if (message.piece === 'end') {
            this.#receivers.delete(id);
            stream.close();
          } else {
            this.#receivers.delete(id);
            head.reject(new Error(message.message));
            stream.error(new Error(message.message));
          }
        });
      },
      cancel: () => void this.#receivers.delete(id),
    });
    signal.addEventListener('abort', () => {
      this.receive({ kind: 'fetched', id, piece: 'error', message: 'aborted' });
      this.#post({ kind: 'fetch-abort', id });
    });
    this.#post({ kind: 'fetch', id, url, headers });
    return head.promise;
  }
}

/** A server can send what a `Response` refuses to hold, and that must not end the portal. */
async function responseOf(
  { status, headers }: { status: number; headers: [string, string][] },
  body: ReadableStream<Uint8Array>,
): Promise<Response> {
  const plain = headers.filter(([, value]) => /^[\t -~]*$/.test(value));
  return new Response(STATUSES_WITHOUT_BODY.includes(status) ? null : body, {
    status,
    headers: plain,
  });
}
