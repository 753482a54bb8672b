import type { Server } from 'node:http';
import { hostname } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { getRequestListener } from '@hono/node-server';
import { destination, pino, stdTimeFunctions, type Logger } from 'pino';
import { APP_ORIGIN } from '#shared/ipc.ts';
import { Attempts } from '../auth/attempts.ts';
import { SamlRequests } from '../auth/saml-requests.ts';
import { saveSiteUrl } from '../auth/site-url.ts';
import type { Site, Visit } from '../auth/visit.ts';
import type { Portal } from '../portal.ts';
import { askerOf, isEveryInterface, isLoopback } from './addresses.ts';
import { answer } from './answer.ts';
import { drain, listen, type ListenOptions } from './listener.ts';
import { createMailer } from './mailer.ts';
import { answerEarly } from './unread-body.ts';

/** Every open desktop and every monitor asks these all day. */
const POLLED_ROUTES: (string | null)[] = ['/api/health', '/api/v0/changes', '/api/v0/sync'];

export interface ServeOptions extends ListenOptions {
  /** The origin that users see, if it is not the one listened at. */
  publicUrl?: string;
  trustsProxy: boolean;
  mail?: { url: string; from: string };
  logLevel: string;
}

export interface Serving {
  url: string;
  /** Resolves once every request and letter in hand is done. The portal stays open. */
  stop(): Promise<void>;
}

interface Reception {
  portal: Portal;
  site: Site;
  log: Logger;
  ownOrigins: string[];
  trustsProxy: boolean;
}

/** Puts a portal on the network. */
export async function serve(portal: Portal, options: ServeOptions): Promise<Serving> {
  const log = createLog(options.logLevel);
  const mailer = options.mail && createMailer(options.mail.url, options.mail.from);
  const { server, url } = await listen(options);

  const unfinished = new Set<Promise<void>>();
  const site: Site = {
    url: options.publicUrl ?? reachableAt(url, options.host),
    mailer,
    attempts: new Attempts(),
    samlRequests: new SamlRequests(),
    afterReply(work) {
      const done: Promise<void> = setImmediate()
        .then(work)
        .catch((error: unknown) => log.error({ err: error }, 'background work failed'))
        .finally(() => unfinished.delete(done));
      unfinished.add(done);
    },
  };
  const ownOrigins = [url, site.url, APP_ORIGIN];
  receiveOn(server, { portal, site, log, ownOrigins, trustsProxy: options.trustsProxy });
  await portal.db.write(() => saveSiteUrl(portal.db, site.url));

  log.info({ url, public_url: site.url, mail: mailer?.server ?? null }, 'listening');
  if (site.url.startsWith('http:') && !isLoopback(options.host)) {
    log.warn('Passwords would cross the network unencrypted, so the app will refuse this portal');
  }
  const stop = async (): Promise<void> => {
    log.info('stopping');
    await drain(server);
    await Promise.all(unfinished);
    log.info('stopped');
  };
  return { url, stop };
}

function createLog(level: string): Logger {
  const formatters = { level: (label: string): object => ({ level: label }) };
  const options = { level, formatters, base: null, timestamp: stdTimeFunctions.isoTime };
  return pino(options, destination({ dest: process.stderr.fd, sync: true }));
}

/** `0.0.0.0` is no use in a link. */
function reachableAt(url: string, host: string): string {
  const reachable = new URL(url);
  if (isEveryInterface(host)) reachable.hostname = hostname();
  return reachable.origin;
}

function receiveOn(server: Server, reception: Reception): void {
  const listener = getRequestListener(
    async (request, { incoming }) => {
      const response = await receive(reception, request, incoming.socket.remoteAddress);
      // An idle connection would otherwise hold up the shutdown.
      if (!server.listening) response.headers.set('Connection', 'close');
      return incoming.complete ? response : answerEarly(incoming, response);
    },
    { overrideGlobalObjects: false, autoCleanupIncoming: false },
  );
  server.on('request', (incoming, outgoing) => void listener(incoming, outgoing));
}

/** The log has no path, query, header or body, so no secret can reach it. */
async function receive(reception: Reception, request: Request, peer?: string): Promise<Response> {
  const { portal, site, log, ownOrigins, trustsProxy } = reception;
  const startedAt = performance.now();
  const origin = request.headers.get('Origin');
  const visit: Visit = {
    ...askerOf(peer, trustsProxy ? request.headers.get('X-Forwarded-For') : null),
    site,
    isFromForeignOrigin: origin !== null && !ownOrigins.includes(origin),
    trace: {},
  };
  const response = await answer(portal, request, visit);

  const { route = null, user, error } = visit.trace;
  const { status } = response;
  const ms = Math.round(performance.now() - startedAt);
  const entry = { method: request.method, route, status, ms, user, address: visit.address };
  if (error) log.error({ ...entry, err: error }, 'request');
  else if (response.ok && POLLED_ROUTES.includes(route)) log.debug(entry, 'request');
  else log.info(entry, 'request');
  return response;
}
