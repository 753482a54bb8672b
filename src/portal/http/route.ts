import type { z } from 'zod';
import { ApiError, parseInput } from '#shared/api-error.ts';
import { listQuerySchema } from '#shared/api/basics.ts';
import { LIMITS } from '#shared/limits.ts';
import type { Visit } from '../auth/visit.ts';
import type { CollectorRunner } from '../collectors/runner.ts';
import { digestOf } from '../store/digest.ts';
import { onceForKey } from '../store/idempotency.ts';
import type { Stores } from '../store/signals/signal-store.ts';
import { signedWrite } from '../store/signed-writes.ts';
import type { Uploads } from '../uploads/uploads.ts';
import type { TaskQueue } from '../work/task-queue.ts';
import { assertAccess, needsSignIn, type Guarded } from './access.ts';
import { withBodyLimit, withFormLimit } from './body-limit.ts';
import { readJson } from './read-json.ts';

const zoneSchema = listQuerySchema.pick({ tz: true });

/** What the portal hands to every route. */
export interface Incoming {
  stores: Stores;
  tasks: TaskQueue;
  uploads: Uploads;
  /** Absent in a portal that never collects: the sample and an offline copy. */
  collectors?: CollectorRunner;
  request: Request;
  /** The one parameter in the route's path, such as `{id}`. */
  id: string;
  visit?: Visit;
}

export interface Call<Query, Body> extends Incoming {
  query: Query;
  body: Body;
  /** The version in `If-Match`. */
  expectedVersion: number | undefined;
  /**
   * Runs a write in one transaction, and only once if the request has an `Idempotency-Key`. A route
   * that reads its own body passes the `content` by which a repeat is recognised. The reply is
   * stored with the key, so a route that takes or gives a secret does not use this.
   */
  commit: (write: () => unknown, content?: unknown) => Promise<unknown>;
}

/** A route as OpenAPI describes it. */
interface Description extends Guarded {
  method: 'get' | 'post' | 'put' | 'patch' | 'delete';
  /** Under `/api`. */
  path: string;
  summary: string;
  status?: 200 | 201 | 202;
  query?: z.ZodObject;
  body?: z.ZodType;
  /** The route reads files from the request itself. */
  takesFiles?: boolean;
  /** In place of the usual limit on a request from the network, in bytes. */
  bodyLimit?: number;
  /** The route reads this JSON itself, alone or from a multipart form that also holds files. */
  form?: z.ZodType;
  /** The schema of a JSON reply, or the media type of a file, which the handler sends itself. */
  response: z.ZodType | string;
}

export interface Route extends Description {
  respond(incoming: Incoming): Promise<unknown>;
}

type Output<Schema> = Schema extends z.ZodType ? z.output<Schema> : undefined;

/** Input is parsed here, once, so a handler only ever sees values of its schemas' types. */
export function defineRoute<
  Query extends z.ZodObject | undefined = undefined,
  Body extends z.ZodType | undefined = undefined,
>(
  description: Description & { query?: Query; body?: Body },
  handle: (call: Call<Output<Query>, Output<Body>>) => unknown,
): Route {
  const respond = async (incoming: Incoming): Promise<unknown> => {
    assertAccess(description, incoming);
    const request = incoming.visit ? withLimitOf(description, incoming.request) : incoming.request;
    const parameters = [...new URL(request.url).searchParams].filter(([, value]) => value !== '');
    const query = Object.fromEntries(parameters);
    const stores = inTimeZone(incoming.stores, query);
    const json = description.body && (await readJson(request));
    const key = request.headers.get('Idempotency-Key');
    return handle({
      ...incoming,
      request,
      stores,
      query: parseIfDeclared<Query>(description.query, query),
      body: parseIfDeclared<Body>(description.body, json),
      expectedVersion: versionIn(request.headers.get('If-Match')),
      commit: (write, content = json) => {
        const signed = signedWrite(
          stores,
          { headers: request.headers, id: incoming.id, json },
          write,
        );
        if (!key) return stores.db.write(signed);
        const requestDigest = digestOf([request.method, description.path, incoming.id, content]);
        return stores.db.write(() => onceForKey(stores, { key, requestDigest }, signed));
      },
    });
  };
  return { ...description, respond };
}

function withLimitOf(description: Description, request: Request): Request {
  const { access, takesFiles, form, bodyLimit } = description;
  if (!needsSignIn(access)) return withBodyLimit(request, LIMITS.anonymousRequestBytes);
  if (bodyLimit) return withBodyLimit(request, bodyLimit);
  if (takesFiles || form) return withFormLimit(request);
  return withBodyLimit(request, LIMITS.requestJsonBytes);
}

/** Any route takes `tz`, so that a list, its export and its charts all read dates alike. */
function inTimeZone(stores: Stores, query: unknown): Stores {
  const { tz } = parseInput(zoneSchema, query);
  return tz ? { ...stores, principal: { ...stores.principal, timeZone: tz } } : stores;
}

function parseIfDeclared<Schema>(schema: z.ZodType | undefined, input: unknown): Output<Schema>;
function parseIfDeclared(schema: z.ZodType | undefined, input: unknown): unknown {
  return schema && parseInput(schema, input);
}

function versionIn(ifMatch: string | null): number | undefined {
  if (ifMatch === null || ifMatch === '*') return undefined;
  const [, version] = /^(?:W\/)?"?(\d+)"?$/.exec(ifMatch) ?? [];
  if (!version) throw new ApiError('BadRequest', "If-Match takes a record's version, such as 3.");
  return Number(version);
}
