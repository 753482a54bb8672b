import { net, session, type ClientRequest, type IncomingMessage } from 'electron';
import { ApiError } from '#shared/api-error.ts';
import { inMegabytes, LIMITS } from '#shared/limits.ts';
import type { PortalRequest } from '../local-portal/portal-connection.ts';
import { unreachable } from './network-errors.ts';
import type { ProxyLogins } from './proxy-logins.ts';

/** How long a portal may stay silent. An upload is given longer, in proportion to its size. */
const PATIENCE_MS = 30_000;
const SLOWEST_UPLOAD_BYTES_PER_MS = 50;
const PROXY_WANTS_LOGIN = 407;

/**
 * Sends requests through Chromium, which follows the system's proxy and certificate authorities.
 * It uses `net.request`, because `net.fetch` never says that a proxy wants a password.
 */
export class Network {
  readonly #proxyLogins: ProxyLogins;

  constructor(proxyLogins: ProxyLogins) {
    this.#proxyLogins = proxyLogins;
  }

  /** A request that is yet to be sent. It has no cookies, and follows no redirect. */
  open({ method, url, headers }: Omit<PortalRequest, 'body'>): ClientRequest {
    const outgoing = net.request({
      method,
      url,
      headers: Object.fromEntries(headers),
      session: session.fromPartition('team-portals', { cache: false }),
      redirect: 'manual',
    });
    this.#answerProxy(outgoing);
    return outgoing;
  }

  /** Resolves with the whole reply, so a connection that drops halfway is a failure like any other. */
  async send({ method, url, headers, body }: PortalRequest): Promise<Response> {
    const { host } = new URL(url);
    const outgoing = this.open({ method, url, headers });
    const { promise: reply, resolve, reject } = Promise.withResolvers<Response>();
    const timeOut = (): void => {
      // Time spent typing a proxy's password is not the portal's.
      if (this.#proxyLogins.question) timer.refresh();
      else reject(new ApiError('Timeout', `${host} did not answer in time.`));
    };
    const timer = setTimeout(
      timeOut,
      PATIENCE_MS + (body?.byteLength ?? 0) / SLOWEST_UPLOAD_BYTES_PER_MS,
    );

    outgoing.on('error', (error) => reject(unreachable(host, error.message)));
    outgoing.on('redirect', (_status, _method, target) => reject(redirected(host, target)));
    outgoing.on('response', (incoming) => {
      incoming.on('data', () => timer.refresh());
      readReply(host, incoming).then(resolve, reject);
    });
    outgoing.end(body ? Buffer.from(body) : undefined);
    try {
      return await reply;
    } catch (error) {
      outgoing.abort();
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  #answerProxy(outgoing: ClientRequest): void {
    let attempts = 0;
    outgoing.on('login', ({ isProxy, host, port }, answer) => {
      const question = { proxy: `${host}:${port}`, wasRefused: attempts++ > 0 };
      const asked = isProxy ? this.#proxyLogins.ask(question) : Promise.resolve(null);
      void asked.then((login) => answer(login?.username, login?.password));
    });
  }
}

async function readReply(host: string, incoming: IncomingMessage): Promise<Response> {
  const status = incoming.statusCode;
  if (status === PROXY_WANTS_LOGIN) throw unreachable(host, 'PROXY_AUTH');
  const body = await readBody(host, incoming);
  return new Response(body.length > 0 ? body : null, { status, headers: headersOf(incoming) });
}

export function headersOf(incoming: IncomingMessage): [string, string][] {
  return Object.entries(incoming.headers).flatMap(([name, values]) =>
    [values].flat().map((value): [string, string] => [name, value]),
  );
}

function readBody(host: string, incoming: IncomingMessage): Promise<Buffer<ArrayBuffer>> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    incoming.on('data', (chunk) => {
      size += chunk.length;
      if (size <= LIMITS.uploadBytes) chunks.push(chunk);
      else
        reject(new ApiError('TooLarge', `The reply is over ${inMegabytes(LIMITS.uploadBytes)}.`));
    });
    incoming.on('end', () => resolve(Buffer.concat(chunks)));
    incoming.on('error', () => reject(unreachable(host, 'CONNECTION_CLOSED')));
  });
}

/** The API never redirects, so this is a gateway or a hotel's sign-in page, and gets no cookie. */
function redirected(host: string, target: string): ApiError {
  const destination = URL.parse(target)?.origin ?? 'another address';
  return new ApiError(
    'PortalUnavailable',
    `${host} redirects to ${destination}, and Watchfloor follows no redirects.`,
  );
}
