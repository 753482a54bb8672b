import type { z } from 'zod';
import { errorBodySchema, type ErrorCode } from '#shared/api-error.ts';
import { UTC } from '#shared/time-zone.ts';
import { timeZone } from './time-zone.ts';

export const GENERIC_MESSAGE =
  'We seem to be having an issue with this request, please try again later.';

/** These are 503s, but only their own messages tell the way out. */
const SELF_EXPLAINING = ['WorkspaceUnavailable', 'Offline', 'SignalsUnavailable'];

export type Parameters = Record<string, string | number | undefined>;

/** A reply that was not OK. Its message is fit to show. */
export class RequestError extends Error {
  readonly status: number;
  readonly code: string;
  /** The reply's own words, even where the message is the generic one. */
  readonly detail: string;

  constructor(status: number, code: string, message: string, detail = message) {
    super(message);
    this.status = status;
    this.code = code;
    this.detail = detail;
  }
}

interface Options {
  method?: 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  parameters?: Parameters;
  /** A form is sent as it is, and anything else as JSON. */
  body?: unknown;
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

/** Calls the portal and parses its reply. The path follows `/api/v0/`, or `/api` if it starts with `/`. */
export async function callApi<Reply>(
  path: string,
  schema: z.ZodType<Reply>,
  { parameters = {}, body, headers, ...init }: Options = {},
): Promise<Reply> {
  const isJson = body !== undefined && !(body instanceof FormData);
  const tz = timeZone() === UTC ? undefined : timeZone();
  const address = path.startsWith('/') ? `/api${path}` : `/api/v0/${path}`;
  const response = await fetch(`${address}${queryString({ tz, ...parameters })}`, {
    ...init,
    credentials: 'include',
    headers: isJson ? { ...headers, 'Content-Type': 'application/json' } : headers,
    body: body instanceof FormData ? body : JSON.stringify(body),
  });
  if (response.status === 204) throw new RequestError(204, 'NoContent', 'No data available');
  if (!response.ok) throw await errorFrom(response);
  return schema.parse(await response.json());
}

export function formWith(files: File[]): FormData {
  const form = new FormData();
  for (const file of files) form.append('files', file);
  return form;
}

function queryString(parameters: Parameters): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(parameters)) {
    if (value !== undefined && value !== '') query.set(name, String(value));
  }
  return query.size > 0 ? `?${query}` : '';
}

async function errorFrom(response: Response): Promise<RequestError> {
  const { status } = response;
  const { data: body } = errorBodySchema.safeParse(await response.json().catch(() => undefined));
  const hasWayOut = SELF_EXPLAINING.includes(body?.code ?? '');
  const isGeneric = (status >= 500 && !hasWayOut) || [401, 429].includes(status);
  return new RequestError(
    status,
    body?.code ?? '',
    (!isGeneric && body?.message) || GENERIC_MESSAGE,
    body?.message,
  );
}

export function hasStatus(error: unknown, ...statuses: number[]): error is RequestError {
  return error instanceof RequestError && statuses.includes(error.status);
}

export function hasCode(error: unknown, ...codes: ErrorCode[]): error is RequestError {
  return error instanceof RequestError && codes.some((code) => code === error.code);
}

/** An error's message, and the cause that the generic text hides if the user can act on it. */
export function explain(error: Error): string {
  const hasCause = hasCode(error, 'PortalUnavailable', 'Timeout', 'TooManyRequests');
  return hasCause ? `${error.message} ${error.detail}` : error.message;
}
