import manifest from '../../../../package.json' with { type: 'json' };
import { MEGABYTE } from '#shared/limits.ts';
import { describeHtmlPage } from '../../formats/reading/html-page.ts';
import type { CollectorHost } from '../host.ts';
import { redirectTarget } from './addresses.ts';
import { DownloadError, refusalBy, TOO_MANY_REQUESTS } from './download-error.ts';
import { exchange, type Reply } from './exchange.ts';

const USUAL = { maxBytes: 64 * MEGABYTE, patienceMs: 60_000 };
const RETRY_WAITS_MS = [2000, 8000, 30_000];
/** A service that asks for a longer wait ends the run, and the next one is put off instead. */
const LONGEST_WAIT_MS = 120_000;
const MOST_REDIRECTS = 5;
const REDIRECTS = [301, 302, 303, 307, 308];
const NOT_MODIFIED = 304;

export interface DownloadOptions {
  headers?: Record<string, string>;
  /** Headers that hold a key. They go to the address's own origin and nowhere else. */
  credentials?: Record<string, string>;
  maxBytes?: number;
  /** How long the service may stay silent. */
  patienceMs?: number;
  /** The pause that the service asks for between two requests. */
  gapMs?: number;
  /** A status that this service sends in place of 429. */
  throttlesWith?: number;
}

export interface Download {
  bytes: Uint8Array;
  headers: Headers;
  isNotModified: boolean;
}

/** The one way in which collectors reach the network. Each run has its own. */
export class Downloader {
  readonly #host: CollectorHost;
  readonly #signal: AbortSignal;
  readonly #secrets: string[];
  readonly #askedOrigins = new Set<string>();
  /** Services that have told us to stop, and are asked nothing more in this run. */
  readonly #bars = new Map<string, DownloadError>();

  constructor(host: CollectorHost, signal: AbortSignal, secrets: string[]) {
    this.#host = host;
    this.#signal = signal;
    this.#secrets = secrets;
  }

  async get(url: URL, options: DownloadOptions = {}): Promise<Download> {
    const { origin } = url;
    const bar = this.#bars.get(origin);
    if (bar) throw bar;
    if (options.gapMs && this.#askedOrigins.has(origin)) await this.#pause(options.gapMs);
    this.#askedOrigins.add(origin);
    try {
      return await this.#getPatiently(url, options);
    } catch (error) {
      const isBar =
        error instanceof DownloadError && (error.status === TOO_MANY_REQUESTS || error.waitMs > 0);
      if (isBar) this.#bars.set(origin, error);
      throw error;
    }
  }

  /** Tries again, after a growing wait, while the fault looks like a passing one. */
  async #getPatiently(url: URL, options: DownloadOptions): Promise<Download> {
    const { gapMs = 0 } = options;
    for (const usualWait of RETRY_WAITS_MS) {
      try {
        return await this.#getOnce(url, options);
      } catch (error) {
        const isWorthRetrying =
          error instanceof DownloadError && error.isPassing && error.waitMs <= LONGEST_WAIT_MS;
        if (!isWorthRetrying) throw error;
        await this.#pause(Math.max(usualWait, gapMs, error.waitMs));
      }
    }
    return this.#getOnce(url, options);
  }

  #pause(milliseconds: number): Promise<void> {
    return this.#host.pause(milliseconds, this.#signal);
  }

  async #getOnce(start: URL, options: DownloadOptions): Promise<Download> {
    const { maxBytes = USUAL.maxBytes, patienceMs = USUAL.patienceMs } = options;
    let url = start;
    let { credentials } = options;
    for (let hops = 0; hops <= MOST_REDIRECTS; hops++) {
      const agent = { 'User-Agent': `Watchfloor/${manifest.version}` };
      const headers = { ...agent, ...options.headers, ...credentials };
      const asking = { headers, maxBytes, patienceMs, signal: this.#signal };
      const reply = await exchange(this.#host, url, asking);
      const location = reply.response.headers.get('Location');
      if (!location || !REDIRECTS.includes(reply.response.status))
        return downloadOf(url, reply, options);
      url = redirectTarget(url, location, this.#secrets);
      if (url.origin !== start.origin) credentials = undefined;
    }
    throw new DownloadError(`${start.host} redirects more than ${MOST_REDIRECTS} times.`);
  }
}

function downloadOf({ host }: URL, { response, bytes }: Reply, options: DownloadOptions): Download {
  const isNotModified = response.status === NOT_MODIFIED;
  if (!response.ok && !isNotModified) throw refusalBy(host, response, options.throttlesWith);
  // Gateways and hotel networks send their error pages with a 200.
  const page = describeHtmlPage(new TextDecoder().decode(bytes.subarray(0, 4096)));
  if (page) throw new DownloadError(`${host} sent ${page} instead of data.`, { isPassing: true });
  return { bytes, headers: response.headers, isNotModified };
}
