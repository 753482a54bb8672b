import { EventEmitter } from 'node:events';
import { ApiError } from '#shared/api-error.ts';
import type { PortalRequest } from '../local-portal/portal-connection.ts';
import type { Upstream } from '../proxy/api-proxy.ts';
import { apiRequest } from '../team/remote-portal.ts';

const PING = apiRequest('GET', '/v0/ping');
/** A dropped VPN refuses nothing: it goes silent. So a slow reply is checked with a quick one. */
const SLOW_REPLY_MS = 2000;
const PING_PATIENCE_MS = 4000;
const RETRY_MS = { first: 1000, longest: 10_000 };

/** True if the portal did not answer, as opposed to answering with an error. */
export function isOutage(error: unknown): error is ApiError {
  return (
    error instanceof ApiError && ['PortalUnavailable', 'Timeout', 'Offline'].includes(error.code)
  );
}

/** The way to a team portal. It knows when that is down, and keeps trying until it is back. */
export class Connection extends EventEmitter<{ lost: [ApiError]; restored: [] }> {
  /** Why the portal cannot be reached, or null if it can. */
  outage: string | null = null;
  readonly #remote: Upstream;
  #retryTimer: NodeJS.Timeout | undefined;
  #retryDelay = RETRY_MS.first;
  #probe: Promise<void> | undefined;
  #isClosed = false;

  constructor(remote: Upstream) {
    super();
    // Every request in flight listens for the loss of the connection.
    this.setMaxListeners(0);
    this.#remote = remote;
  }

  /** Fails at once during an outage, and as soon as one is noticed. */
  async send(request: PortalRequest): Promise<Response> {
    if (this.outage !== null) throw new ApiError('Offline', this.outage);
    const { promise: loss, reject } = Promise.withResolvers<never>();
    const slowTimer = setInterval(() => void this.check(), SLOW_REPLY_MS);
    this.once('lost', reject);
    try {
      return await Promise.race([this.#remote(request), loss]);
    } catch (error) {
      if (isOutage(error)) this.#lose(error);
      throw error;
    } finally {
      clearInterval(slowTimer);
      this.off('lost', reject);
    }
  }

  /** Asks the portal now whether it is there. */
  check(): Promise<void> {
    this.#probe ??= this.#ping().finally(() => (this.#probe = undefined));
    return this.#probe;
  }

  /** False if something on the way answers in the portal's place. */
  async reachesPortal(): Promise<boolean> {
    const response = await this.send(PING);
    return response.ok && (await response.json().catch(() => undefined)) !== undefined;
  }

  /** For a caller that has heard from the portal by another way. */
  restore(): void {
    if (this.outage === null || this.#isClosed) return;
    clearTimeout(this.#retryTimer);
    this.outage = null;
    this.#retryDelay = RETRY_MS.first;
    this.emit('restored');
  }

  /** Whatever is in flight fails, so that nothing waits for a silent portal. */
  close(): void {
    this.#lose(new ApiError('Offline', 'The workspace is closing.'));
    this.#isClosed = true;
    clearTimeout(this.#retryTimer);
  }

  async #ping(): Promise<void> {
    // On a very slow line the late answer still counts, and ends the outage that this begins.
    const silence = new ApiError('Timeout', 'The portal has stopped answering.');
    const timer = setTimeout(() => this.#lose(silence), PING_PATIENCE_MS);
    try {
      await this.#remote(PING);
      this.restore();
    } catch (error) {
      this.#lose(isOutage(error) ? error : silence);
    } finally {
      clearTimeout(timer);
    }
  }

  #lose(error: ApiError): void {
    if (this.#isClosed) return;
    clearTimeout(this.#retryTimer);
    this.#retryTimer = setTimeout(() => void this.check(), this.#retryDelay);
    const wasOnline = this.outage === null;
    if (!wasOnline) this.#retryDelay = Math.min(this.#retryDelay * 2, RETRY_MS.longest);
    this.outage = error.message;
    if (wasOnline) this.emit('lost', error);
  }
}
