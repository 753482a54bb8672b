import type { ClientRequest } from 'electron';
import { messageOf } from '#shared/api-error.ts';
import type { FetchedMessage, FetchedPiece, FetchMessage } from '#shared/portal-messages.ts';
import { headersOf, type Network } from '../team/network.ts';

/** Sends the requests of a local portal's collectors, and streams the replies back to it. */
export class FetchRelay {
  readonly #network: Network;
  readonly #post: (message: FetchedMessage) => void;
  readonly #open = new Map<number, ClientRequest>();

  constructor(network: Network, post: (message: FetchedMessage) => void) {
    this.#network = network;
    this.#post = post;
  }

  receive(message: FetchMessage): void {
    const { id } = message;
    if (message.kind === 'fetch-abort') {
      this.#abort(id);
      return;
    }
    try {
      const { url, headers } = message;
      this.#relay(id, this.#network.open({ method: 'GET', url, headers: Object.entries(headers) }));
    } catch (error) {
      this.#post({ kind: 'fetched', id, piece: 'error', message: messageOf(error) });
    }
  }

  abortAll(): void {
    for (const id of this.#open.keys()) this.#abort(id);
  }

  #abort(id: number): void {
    const outgoing = this.#open.get(id);
    this.#open.delete(id);
    outgoing?.abort();
  }

  #relay(id: number, outgoing: ClientRequest): void {
    const send = (piece: FetchedPiece): void => {
      if (this.#open.has(id)) this.#post({ kind: 'fetched', id, ...piece });
      if (piece.piece === 'end' || piece.piece === 'error') this.#open.delete(id);
    };
    const fail = (error: Error): void => send({ piece: 'error', message: error.message });
    this.#open.set(id, outgoing);
    outgoing.on('error', fail);
    outgoing.on('redirect', (status, _method, target) => {
      send({ piece: 'head', status, headers: [['Location', target]] });
      send({ piece: 'end' });
    });
    outgoing.on('response', (incoming) => {
      send({ piece: 'head', status: incoming.statusCode, headers: headersOf(incoming) });
      incoming.on('error', fail);
      incoming.on('end', () => send({ piece: 'end' }));
      incoming.on('data', (bytes) => send({ piece: 'bytes', bytes }));
    });
    outgoing.end();
  }
}
