// A stand-in for every outside service, in the layout that WATCHFLOOR_MIRROR asks for: /HOST/PATH.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import { z } from 'zod';

export interface Asked {
  /** Such as `www.cisa.gov/feed.json`. */
  path: string;
  query: URLSearchParams;
  headers: IncomingHttpHeaders;
}

export interface Answer {
  status?: number;
  headers?: Record<string, string>;
  /** Text and bytes are sent as they are, and anything else as JSON. */
  body?: unknown;
  /** The connection is cut, or goes silent, halfway through the body. */
  halfway?: 'cut' | 'stall';
}

export type Responder = (asked: Asked) => Answer | Promise<Answer>;

const GATEWAY_PAGE =
  '<html><head><title>504 Gateway Time-out</title></head><body><h1>504 Gateway Time-out</h1></body></html>';

export const FAULTS = {
  tooMany: (seconds: number) => ({ status: 429, headers: { 'Retry-After': String(seconds) } }),
  gateway: { status: 504, body: GATEWAY_PAGE },
  gatewayAsSuccess: { body: GATEWAY_PAGE },
  cut: { body: `[${'1,'.repeat(50_000)}1]`, halfway: 'cut' },
  stall: { body: '[1, 2, 3, 4]', halfway: 'stall' },
} satisfies Record<string, Answer | ((seconds: number) => Answer)>;

export class ReplayServer {
  url = '';
  readonly asked: Asked[] = [];
  readonly #responders = new Map<string, Responder>();
  readonly #faults = new Map<string, Answer[]>();
  readonly #server = createServer((request, response) => {
    const { pathname, searchParams: query } = new URL(request.url ?? '', this.url);
    void this.#answer({ path: pathname.slice(1), query, headers: request.headers }, response);
  });

  static async start() {
    const replay = new ReplayServer();
    await once(replay.#server.listen(0, '127.0.0.1'), 'listening');
    const { port } = z.object({ port: z.int() }).parse(replay.#server.address());
    replay.url = `http://127.0.0.1:${port}`;
    return replay;
  }

  /** Answers every path that starts so. The longest start wins. */
  on(start: string, responder: Responder) {
    this.#responders.set(start, responder);
  }

  /** Serves one file, with an ETag. */
  serve(start: string, body: unknown) {
    const bytes = bytesOf(body);
    const etag = `"${createHash('sha256').update(bytes).digest('hex')}"`;
    this.on(start, ({ headers }) =>
      headers['if-none-match'] === etag ? { status: 304 } : { body: bytes, headers: { etag } },
    );
  }

  /** These are answered first, one a request. */
  fail(start: string, ...faults: Answer[]) {
    this.#faults.set(start, faults);
  }

  askedOf(start: string) {
    return this.asked.filter(({ path }) => path.startsWith(start));
  }

  async stop() {
    this.#server.closeAllConnections();
    await once(this.#server.close(), 'close');
  }

  async #answer(asked: Asked, response: ServerResponse) {
    this.asked.push(asked);
    const answer =
      closest(this.#faults, asked)?.shift() ?? (await closest(this.#responders, asked)?.(asked));
    const { status = 200, headers, body = '', halfway } = answer ?? { status: 404 };
    const bytes = bytesOf(body);
    response.writeHead(status, { 'Content-Length': bytes.length, ...headers });
    if (!halfway) response.end(bytes);
    else
      response.write(
        bytes.subarray(0, bytes.length / 2),
        () => halfway === 'cut' && response.destroy(),
      );
  }
}

function closest<Value>(byStart: Map<string, Value>, { path }: Asked) {
  const fitting = [...byStart].filter(([start]) => path.startsWith(start));
  return fitting.toSorted(([first], [second]) => second.length - first.length)[0]?.[1];
}

function bytesOf(body: unknown) {
  if (body instanceof Uint8Array) return body;
  return Buffer.from(typeof body === 'string' ? body : JSON.stringify(body));
}
