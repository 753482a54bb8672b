import type { Client } from '@opensearch-project/opensearch';
import { z } from 'zod';
import { ApiError, messageOf } from '#shared/api-error.ts';

export const CLUSTER_TIMEOUT_MS = 25_000;
const AUTH_VARIABLE = 'WATCHFLOOR_SIGNALS_AUTH';

const refusalSchema = z.object({ statusCode: z.int(), body: z.unknown() });
const clients = new Map<string, Client>();

/** Sends one request, and turns whatever goes wrong into an error that an analyst can pass on. */
export async function askCluster<Reply>(
  url: string,
  schema: z.ZodType<Reply>,
  send: (client: Client) => Promise<{ body: unknown }>,
): Promise<Reply> {
  const { body } = await send(await clientOf(url)).catch((error: unknown) => {
    throw failureOf(error);
  });
  const reply = schema.safeParse(body);
  if (!reply.success) throw unavailable('did not answer as OpenSearch does');
  return reply.data;
}

export function unavailable(cause: string): ApiError {
  return new ApiError(
    'SignalsUnavailable',
    `Signals are unavailable: their OpenSearch cluster ${cause}.`,
  );
}

/** The client is large, and most portals never need it. */
async function clientOf(url: string): Promise<Client> {
  const { Client } = await import('@opensearch-project/opensearch');
  const [username = '', ...password] = process.env[AUTH_VARIABLE]?.split(':') ?? [];
  const auth = username ? { username, password: password.join(':') } : undefined;
  // One retry covers a kept-alive connection that the cluster has closed. Every request can be repeated.
  const options = { node: url, auth, requestTimeout: CLUSTER_TIMEOUT_MS, maxRetries: 1 };
  const client = clients.get(url) ?? new Client(options);
  clients.set(url, client);
  return client;
}

/** Any user may see the message, so it never holds the cluster's address. */
function failureOf(error: unknown): ApiError {
  const refusal = refusalSchema.safeParse(error).data;
  if (!refusal) {
    const [code = 'no answer'] =
      /\bE[A-Z_]{4,}\b|timed out|certificate/.exec(messageOf(error)) ?? [];
    return unavailable(`cannot be reached (${code})`);
  }
  const { statusCode: status } = refusal;
  const said = JSON.stringify(refusal.body ?? null);
  if (/too_many_(nested_)?clauses|too_many_buckets/.test(said)) {
    return new ApiError(
      'LimitExceeded',
      'This query is over a limit of the OpenSearch cluster. Narrow it.',
    );
  }
  if (said.includes('index_not_found')) return unavailable('no longer has their index');
  if (status === 401 || status === 403) return unavailable(`refused the login in ${AUTH_VARIABLE}`);
  const [, kind = 'an error'] = /"type":"(\w+)"/.exec(said) ?? [];
  return unavailable(`answered with HTTP ${status} (${kind})`);
}
