import { ApiError } from '#shared/api-error.ts';
import { joinBytes } from '#shared/join-bytes.ts';
import { inMegabytes, LIMITS } from '#shared/limits.ts';
import type { PortalRequest } from '../local-portal/portal-connection.ts';

const REQUEST_HEADERS = ['accept', 'content-type', 'if-match', 'idempotency-key', 'source'];
const RESPONSE_HEADERS = ['content-type', 'etag', 'retry-after'];

/** A reply shares the interface's origin, so it must never be able to act as a page or a script. */
const INERT_REPLY = {
  'cache-control': 'no-store',
  'content-security-policy': 'sandbox',
  'x-content-type-options': 'nosniff',
};

export type Upstream = (request: PortalRequest) => Promise<Response>;

/** Passes an `/api` request to a portal. Whatever goes wrong, the answer is the API's own JSON. */
export async function proxyApi(request: Request, upstream: Upstream): Promise<Response> {
  const response = await forward(request, upstream).catch(errorResponse);
  const headers = {
    ...Object.fromEntries(allowed(response.headers, RESPONSE_HEADERS)),
    ...INERT_REPLY,
  };
  return new Response(response.body, { status: response.status, headers });
}

async function forward(request: Request, upstream: Upstream): Promise<Response> {
  const { method, url } = request;
  const headers = allowed(request.headers, REQUEST_HEADERS);
  return upstream({ method, url, headers, body: await readBody(request) });
}

async function readBody({ body }: Request): Promise<ArrayBuffer | null> {
  const bytes = await joinBytes(body ?? [], (size) => {
    if (size <= LIMITS.uploadBytes) return;
    const limit = inMegabytes(LIMITS.uploadBytes);
    throw new ApiError('TooLarge', `The upload is over the limit of ${limit}.`);
  });
  return bytes.length === 0 ? null : bytes.buffer;
}

function allowed(headers: Headers, names: string[]): [string, string][] {
  return [...headers].filter(([name]) => names.includes(name));
}

function errorResponse(error: unknown): Response {
  if (!(error instanceof ApiError)) {
    console.error(error);
    return errorResponse(new ApiError('InternalError', 'The request could not be passed on.'));
  }
  return Response.json(error.body, { status: error.status });
}
