import { hash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError } from '#shared/api-error.ts';
import type { PortalRequest } from '../local-portal/portal-connection.ts';
import { isOutage, type Connection } from './connection.ts';
import { pathOf, type StandIn } from './offline-routes.ts';
import type { Outbox } from './outbox.ts';
import type { PageCache } from './page-cache.ts';
import type { PortalCopy } from './portal-copy.ts';
import { renumber } from './renumbering.ts';

/** A portal that answers within this time is waited for, so that a page is not drawn twice. */
const GRACE_MS = 100;
const REMEMBERED_KEYS = 5000;
/** The portal says that this is not, or no longer, for this account. */
const DENIALS = [401, 402, 403, 404];

interface ReadsSetup {
  connection: Connection;
  cache: PageCache;
  copy: PortalCopy;
  outbox: Outbox;
  /** True while the portal is known to have changes that the copy lacks. */
  isCopyBehind: () => boolean;
  /** A kept reply was shown, and the portal's own has turned out to differ. */
  onOutdated: () => void;
}

/** Answers reads from the portal if it can, and from what is kept here if that is slow or down. */
export class OfflineReads {
  readonly #setup: ReadsSetup;
  readonly #asked = new Set<string>();

  constructor(setup: ReadsSetup) {
    this.#setup = setup;
  }

  async answer(request: PortalRequest, standIns: StandIn[]): Promise<Response> {
    const { outbox, isCopyBehind } = this.#setup;
    // Until the outbox is sent, only the copy shows the analyst's own changes.
    const unsent = standIns[0] === 'tickets' && outbox.next();
    const ahead = unsent && (await this.#kept(request, ['tickets']));
    if (ahead) return ahead;

    const fresh = this.#fetch(request, standIns);
    const mayPreview = this.#isFirstAsk(keyOf(request)) && !isCopyBehind();
    try {
      return await (mayPreview ? this.#preview(fresh, request, standIns) : fresh);
    } catch (error) {
      if (!isOutage(error)) throw error;
      const kept = await this.#kept(request, standIns);
      if (kept) return kept;
      throw new ApiError('Offline', 'You are offline, and this is not kept on this computer.');
    }
  }

  /** A window that asks again has something to show already, and wants what is true now. */
  #isFirstAsk(key: string): boolean {
    if (this.#asked.size > REMEMBERED_KEYS) this.#asked.clear();
    const isFirst = !this.#asked.has(key);
    this.#asked.add(key);
    return isFirst;
  }

  async #preview(
    fresh: Promise<Response>,
    request: PortalRequest,
    standIns: StandIn[],
  ): Promise<Response> {
    const quick = await Promise.race([fresh, sleep(GRACE_MS)]);
    if (quick) return quick;
    const kept = await Promise.race([fresh.then(() => undefined), this.#kept(request, standIns)]);
    if (!kept?.ok) return fresh;

    const shown = await kept.clone().text();
    fresh
      .then((response) => response.text())
      .then((text) => text !== shown && this.#setup.onOutdated())
      .catch(() => undefined);
    return kept;
  }

  async #fetch(request: PortalRequest, standIns: StandIn[]): Promise<Response> {
    const { connection, cache, outbox } = this.#setup;
    const response = await connection.send(await renumber(request, outbox.realIds));
    const isJson = response.headers.get('content-type')?.includes('json');
    const text = response.ok && isJson && (await response.clone().text());
    try {
      if (text && standIns.includes('cache')) cache.keep(keyOf(request), text);
      if (DENIALS.includes(response.status)) cache.forget(keyOf(request));
    } catch (error) {
      // A full disk must not stop an analyst who is online.
      console.error(error);
    }
    return response;
  }

  async #kept(request: PortalRequest, standIns: StandIn[]): Promise<Response | undefined> {
    for (const standIn of standIns) {
      const response = await this.#ask(standIn, request);
      if (response) return response;
    }
    return undefined;
  }

  async #ask(standIn: StandIn, request: PortalRequest): Promise<Response | undefined> {
    const { cache, copy } = this.#setup;
    if (standIn === 'cache') {
      const body = cache.read(keyOf(request));
      const headers = { 'content-type': 'application/json' };
      return body === undefined ? undefined : new Response(body, { headers });
    }
    // Half a copy would give wrong counts and lists, with nothing to show that they are wrong.
    if (!(await copy.state())[standIn].is_whole) return undefined;
    const response = await copy.fetch(request).catch(() => undefined);
    return response?.status === 404 ? undefined : response;
  }
}

function keyOf(request: PortalRequest): string {
  const { searchParams } = new URL(request.url);
  searchParams.sort();
  const body = request.body ? hash('sha256', new Uint8Array(request.body), 'hex') : '';
  return `${pathOf(request)}?${searchParams.toString()}#${body}`;
}
