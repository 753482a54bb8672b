import { messageOf } from '#shared/api-error.ts';
import { networkCause } from '#shared/network-causes.ts';
import { propertyOf, textOf } from '#shared/properties.ts';

export const TOO_MANY_REQUESTS = 429;
const PASSING_STATUSES = [408, TOO_MANY_REQUESTS, 500, 502, 503, 504];

const MEANINGS: Record<number, string> = {
  401: 'did not accept the key or password',
  403: 'refused the request',
  404: 'has nothing at this address',
  407: 'is behind a proxy that needs a username and password',
  410: 'has nothing at this address any more',
  429: 'is limiting how often it may be asked',
};

interface Particulars {
  status?: number;
  /** The same request may work if it is sent again. */
  isPassing?: boolean;
  /** How long the service asked to be left alone. */
  waitMs?: number;
}

/** Its message names a host and never a whole address, which can hold a key. */
export class DownloadError extends Error {
  readonly status: number | undefined;
  readonly isPassing: boolean;
  readonly waitMs: number;

  constructor(message: string, { status, isPassing = false, waitMs = 0 }: Particulars = {}) {
    super(message);
    this.status = status;
    this.isPassing = isPassing;
    this.waitMs = waitMs;
  }
}

export function hasStatus(error: unknown, ...statuses: number[]): boolean {
  return error instanceof DownloadError && statuses.includes(error.status ?? 0);
}

export function refusalBy(
  host: string,
  { status, headers }: Response,
  throttlesWith?: number,
): DownloadError {
  const meant = status === throttlesWith ? TOO_MANY_REQUESTS : status;
  const meaning = MEANINGS[meant] ?? (status >= 500 ? 'is having trouble' : 'refused the request');
  // Importing this module would load all of Node's HTTP client as the portal starts.
  const { STATUS_CODES } = process.getBuiltinModule('node:http');
  const code = `${status} ${STATUS_CODES[status] ?? ''}`.trim();
  return new DownloadError(`${host} ${meaning} (${code}).`, {
    status,
    isPassing: PASSING_STATUSES.includes(meant),
    waitMs: waitAskedIn(headers),
  });
}

export function connectionFailure(host: string, error: unknown): DownloadError {
  const cause = propertyOf(error, 'cause') ?? error;
  const name = textOf(cause, 'code') ?? messageOf(cause);
  const message = `${host} cannot be reached: ${networkCause(name)}.`;
  return new DownloadError(message, { isPassing: !/CERT|SSL|PORT|PROXY_AUTH/i.test(name) });
}

/** `Retry-After` is a number of seconds or a date. */
function waitAskedIn(headers: Headers): number {
  const asked = headers.get('Retry-After')?.trim() ?? '';
  const wait = /^\d+$/.test(asked) ? Number(asked) * 1000 : Date.parse(asked) - Date.now();
  return wait > 0 ? wait : 0;
}
