import { isIP } from 'node:net';
import type { Registration } from '#shared/api/host-checks.ts';
import { MEGABYTE } from '#shared/limits.ts';
import { bootstrapSchema, readRegistration, serverFor } from '../../formats/rdap.ts';
import { below } from '../http/addresses.ts';
import { DownloadError, hasStatus } from '../http/download-error.ts';
import type { Downloader } from '../http/downloader.ts';
import { jsonOf } from '../http/json-reply.ts';

const IANA = 'https://data.iana.org/rdap';
const ASKING = {
  headers: { Accept: 'application/rdap+json, application/json' },
  maxBytes: 2 * MEGABYTE,
  patienceMs: 20_000,
  gapMs: 1000,
};
const NOT_FOUND = 404;

/** Asks RDAP during one run: nothing twice, and no server again once it has failed. */
export class RdapClient {
  readonly #http: Downloader;
  readonly #base: string;
  readonly #replies = new Map<string, unknown>();
  readonly #failures = new Map<string, DownloadError>();

  /** With no base address, each question goes to the server that IANA lists for it. */
  constructor(http: Downloader, base: string) {
    this.#http = http;
    this.#base = base;
  }

  /** Null if no server answers for the domain or address, or if its server does not know it. */
  async lookUp(subject: string): Promise<Registration | null> {
    const server = this.#base || (await this.#listedServer(subject));
    if (!server) return null;
    const url = below(server, `${isIP(subject) ? 'ip' : 'domain'}/${subject}`);
    const reply = await this.#get(url);
    if (reply === null) return null;
    const registration = readRegistration(reply);
    if (!registration) throw new DownloadError(`${url.host} sent JSON that is not RDAP.`);
    return registration;
  }

  async #listedServer(subject: string): Promise<string | undefined> {
    const version = isIP(subject);
    const url = below(IANA, version ? `ipv${version}.json` : 'dns.json');
    const { data } = bootstrapSchema.safeParse(await this.#get(url));
    if (!data) throw new DownloadError(`${url.host} did not send its list of RDAP servers.`);
    return serverFor(data, subject);
  }

  async #get(url: URL): Promise<unknown> {
    if (this.#replies.has(url.href)) return this.#replies.get(url.href);
    const failure = this.#failures.get(url.origin);
    if (failure) throw failure;
    try {
      const { bytes } = await this.#http.get(url, ASKING);
      const reply = jsonOf(url, bytes);
      if (reply === undefined) throw new DownloadError(`${url.host} did not send JSON.`);
      this.#replies.set(url.href, reply);
    } catch (error) {
      if (error instanceof DownloadError && error.isPassing) this.#failures.set(url.origin, error);
      if (!hasStatus(error, NOT_FOUND)) throw error;
      this.#replies.set(url.href, null);
    }
    return this.#replies.get(url.href);
  }
}
