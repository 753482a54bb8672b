import { MINUTE_MS } from '#shared/durations.ts';
import { joinBytes } from '#shared/join-bytes.ts';
import { inMegabytes } from '#shared/limits.ts';
import type { CollectorHost } from '../host.ts';
import { throughMirror } from './addresses.ts';
import { connectionFailure, DownloadError } from './download-error.ts';

/** However slowly its bytes trickle in, no reply may take longer. */
const LONGEST_REPLY_MS = 30 * MINUTE_MS;

export interface Asking {
  headers: Record<string, string>;
  maxBytes: number;
  /** How long the service may stay silent. */
  patienceMs: number;
  signal: AbortSignal;
}

export interface Reply {
  response: Response;
  /** Empty unless the reply is a success. */
  bytes: Uint8Array;
}

/** One request and its whole reply, so a connection that is cut halfway is a failure too. */
export async function exchange(host: CollectorHost, url: URL, asking: Asking): Promise<Reply> {
  const { href } = throughMirror(url, host.mirror);
  const ending = new AbortController();
  const silence = setTimeout(() => ending.abort(), asking.patienceMs);
  const deadline = setTimeout(() => ending.abort(), LONGEST_REPLY_MS);
  const signal = AbortSignal.any([asking.signal, ending.signal]);
  try {
    const response = await host.fetch(href, { headers: asking.headers, signal });
    const bytes = await joinBytes((response.ok && response.body) || [], (size) => {
      silence.refresh();
      if (size > asking.maxBytes) throw tooLarge(url, asking.maxBytes);
    });
    return { response, bytes };
  } catch (error) {
    asking.signal.throwIfAborted();
    if (error instanceof DownloadError) throw error;
    if (!ending.signal.aborted) throw connectionFailure(url.host, error);
    throw new DownloadError(`${url.host} did not answer in time.`, { isPassing: true });
  } finally {
    clearTimeout(silence);
    clearTimeout(deadline);
    // This lets go of a body that was not read.
    ending.abort();
  }
}

function tooLarge({ host }: URL, maxBytes: number): DownloadError {
  return new DownloadError(`${host} sent more than the limit of ${inMegabytes(maxBytes)}.`);
}
