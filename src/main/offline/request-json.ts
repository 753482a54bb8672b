// Reads and rewrites the JSON in a request, whether that is its body or a part of its form.
import type { PortalRequest } from '../local-portal/portal-connection.ts';

export const IDEMPOTENCY_KEY = 'idempotency-key';
const JSON_PART = 'request';

export function headerOf({ headers }: PortalRequest, name: string): string | null {
  return new Headers(headers).get(name);
}

export function withHeader(request: PortalRequest, name: string, value: string): PortalRequest {
  const headers = new Headers(request.headers);
  headers.set(name, value);
  return { ...request, headers: [...headers] };
}

export function withJson(request: PortalRequest, json: unknown): PortalRequest {
  const { buffer: body } = new TextEncoder().encode(JSON.stringify(json));
  return withHeader({ ...request, body }, 'content-type', 'application/json');
}

/** Undefined if it has none, as when it only attaches files. */
export async function jsonIn(request: PortalRequest): Promise<unknown> {
  const part = isForm(request) ? (await formIn(request)).get(JSON_PART) : request.body;
  return new Response(part).json().catch(() => undefined);
}

/** A form's files are left exactly as they are. */
export async function replaceJson(request: PortalRequest, json: unknown): Promise<PortalRequest> {
  if (!isForm(request)) return withJson(request, json);
  const form = await formIn(request);
  form.set(JSON_PART, JSON.stringify(json));
  const encoded = new Response(form);
  const type = encoded.headers.get('content-type') ?? '';
  return withHeader({ ...request, body: await encoded.arrayBuffer() }, 'content-type', type);
}

function isForm(request: PortalRequest): boolean {
  return headerOf(request, 'content-type')?.startsWith('multipart/') ?? false;
}

function formIn({ body, headers }: PortalRequest): Promise<FormData> {
  return new Response(body, { headers }).formData();
}
