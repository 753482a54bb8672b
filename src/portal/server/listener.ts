import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { isIPv6 } from 'node:net';
import { messageOf } from '#shared/api-error.ts';
import { MINUTE_MS } from '#shared/durations.ts';
import { textOf } from '#shared/properties.ts';

const GRACE_MS = 10_000;

const SERVER_OPTIONS = {
  // A filter of 8 KB can be three times as long in a URL.
  maxHeaderSize: 64 * 1024,
  // Long enough for the largest import over a slow VPN.
  requestTimeout: 30 * MINUTE_MS,
  // Longer than a load balancer's usual minute, so that it is the one to hang up.
  keepAliveTimeout: 65_000,
};

const CAUSES: Record<string, string> = {
  EADDRINUSE: 'another program is using that port',
  EACCES: 'permission was denied',
  EADDRNOTAVAIL: 'this machine has no such address',
  ENOTFOUND: 'there is no such host',
};

export interface ListenOptions {
  host: string;
  port: number;
  /** As PEM. */
  tls?: { cert: string; key: string };
}

/** Resolves with the server, and the origin that it really listens at. */
export async function listen(options: ListenOptions): Promise<{ server: Server; url: string }> {
  const { host, port, tls } = options;
  const server = tls ? secureServer(tls) : createServer(SERVER_OPTIONS);
  const shownHost = isIPv6(host) ? `[${host}]` : host;
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const cause = CAUSES[textOf(error, 'code') ?? ''] ?? messageOf(error);
    throw new Error(`Cannot listen on ${shownHost}:${port}: ${cause}.`, { cause: error });
  }
  const bound = server.address();
  const realPort = typeof bound === 'object' ? bound?.port : port;
  return { server, url: new URL(`${tls ? 'https' : 'http'}://${shownHost}:${realPort}`).origin };
}

/** Takes no new connection, and gives the requests in hand some time to finish. */
export async function drain(server: Server): Promise<void> {
  const closed = once(server.close(), 'close');
  const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
  await closed;
  clearTimeout(deadline);
}

function secureServer(tls: NonNullable<ListenOptions['tls']>): Server {
  try {
    return createTlsServer({ ...SERVER_OPTIONS, ...tls, minVersion: 'TLSv1.2' });
  } catch (error) {
    const message = 'The TLS certificate and key must be PEM, and belong together';
    throw new Error(`${message} (${messageOf(error)}).`, { cause: error });
  }
}
