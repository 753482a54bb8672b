import { z } from 'zod';
import { propertyOf, textOf } from '#shared/properties.ts';
import { unique } from '#shared/words.ts';
import { DownloadError, hasStatus } from '../http/download-error.ts';
import type { Downloader } from '../http/downloader.ts';
import { parseReply } from '../http/json-reply.ts';

const MEDIA_TYPE = 'application/taxii+json;version=2.1';
const CITING = ['created_by_ref', 'object_marking_refs', 'object_refs', 'target_ref'];
const CITED = { most: 5000, atOnce: 40 };

export const cursorSchema = z.object({
  addedAfter: z.string().optional(),
  next: z.string().optional(),
});
export type Cursor = z.infer<typeof cursorSchema>;

const envelopeSchema = z.object({
  more: z.boolean().nullish(),
  next: z.union([z.string(), z.number().transform(String)]).nullish(),
  objects: z.array(z.unknown()).nullish(),
});

interface Page {
  objects: unknown[];
  size: number;
  isLast: boolean;
  /** Where to go on once this page is stored. */
  cursor: Cursor;
}

/** Reads one collection of a TAXII 2.1 server. */
export class TaxiiCollection {
  readonly address: string;
  readonly host: string;
  readonly #http: Downloader;
  readonly #credentials: Record<string, string> | undefined;

  constructor(http: Downloader, address: string, credentials?: Record<string, string>) {
    this.address = address;
    this.host = new URL(address).host;
    this.#http = http;
    this.#credentials = credentials;
  }

  /** Objects can share a time, so `added_after` stays as it was for as long as there is a `next`. */
  async *pages(start: Cursor, query = new URL(this.address).search): AsyncGenerator<Page> {
    const asked = new Set<string>();
    let cursor = start;
    let newest: string | undefined;
    let beganAt: string | undefined;
    for (let isLast = false; !isLast;) {
      const url = this.#objectsAt(query, cursor);
      if (asked.has(url.href)) throw new DownloadError(`${this.host} repeats the same page.`);
      asked.add(url.href);
      const options = { headers: { Accept: MEDIA_TYPE }, credentials: this.#credentials };
      const { bytes, headers } = await this.#http.get(url, options);
      const envelope = bytes.length > 0 ? parseReply(url, bytes, envelopeSchema) : {};
      const objects = envelope.objects ?? [];

      newest = later(newest, headers.get('X-TAXII-Date-Added-Last'));
      // A server that leaves that header out is asked for what came after its own clock's time.
      if (objects.length > 0) beganAt ??= timeOf(headers.get('Date'));
      isLast = !envelope.more;
      if (isLast) cursor = { addedAfter: newest ?? beganAt ?? cursor.addedAfter };
      else if (envelope.next) cursor = { addedAfter: cursor.addedAfter, next: envelope.next };
      else cursor = { addedAfter: newest ?? cursor.addedAfter };
      yield { objects, size: bytes.length, isLast, cursor };
    }
  }

  /** The authors, markings and members that these objects name, and that came in an earlier poll. */
  async citedBy(objects: unknown[]): Promise<unknown[]> {
    const present = new Set(objects.map((object) => textOf(object, 'id')));
    const cited = CITING.flatMap((name) => objects.flatMap((each) => propertyOf(each, name) ?? []));
    const ids = unique(cited.filter((id) => typeof id === 'string'));
    const absent = ids.filter((id) => !present.has(id));
    const found: unknown[][] = [];
    for (let at = 0; at < Math.min(absent.length, CITED.most); at += CITED.atOnce) {
      found.push(await this.#withIds(absent.slice(at, at + CITED.atOnce)));
    }
    return found.flat();
  }

  async #withIds(ids: string[]): Promise<unknown[]> {
    try {
      const query = new URLSearchParams({ 'match[id]': ids.join(',') }).toString();
      const found: unknown[] = [];
      for await (const { objects } of this.pages({}, query)) {
        const wanted = objects.filter((object) => ids.includes(textOf(object, 'id') ?? ''));
        found.push(...wanted);
        // A server that ignores the filter would send the whole collection again.
        if (wanted.length < objects.length) break;
      }
      return found;
    } catch (error) {
      // Not every server can filter by id, and some answer 404 when nothing matches.
      if (hasStatus(error, 400, 404, 501)) return [];
      throw error;
    }
  }

  #objectsAt(query: string, { addedAfter, next }: Cursor): URL {
    const url = new URL(this.address);
    url.pathname = url.pathname.replace(/(?:\/objects)?\/?$/, '/objects/');
    url.search = query;
    if (addedAfter) url.searchParams.set('added_after', addedAfter);
    if (next) url.searchParams.set('next', next);
    return url;
  }
}

/** The server's own spelling is kept, since it can be finer than a millisecond. */
function later(known: string | undefined, given: string | null): string | undefined {
  if (!given || Number.isNaN(Date.parse(given))) return known;
  return known && Date.parse(known) > Date.parse(given) ? known : given;
}

/** `Date` is cut to the second, so this errs early. */
function timeOf(header: string | null): string | undefined {
  const time = Date.parse(header ?? '');
  return Number.isNaN(time) ? undefined : new Date(time - 1000).toISOString();
}
