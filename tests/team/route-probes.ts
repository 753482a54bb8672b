// What to send to each route, worked out from its definition where that is possible.
import { COLLECTIONS } from '#portal/collections/collections.ts';
import type { Route } from '#portal/http/route.ts';
import { EXPORT_FORMATS } from '#shared/api/exports.ts';
import { suggestionQuerySchema } from '#shared/api/profile.ts';
import type { Visitor } from '../support/served-portal.ts';

export type Id = number | string;

export interface Probe {
  query?: Record<string, string>;
  body?: unknown;
}

export const SECRET_IP = '198.51.100.77';
export const SECRET_CHANGE = '00000000-0000-4000-8000-000000000007';

const EXPORTS = [...Object.values(COLLECTIONS).map(({ path }) => path), 'ips'].flatMap((path) =>
  EXPORT_FORMATS.map((format) => ({ body: { path, format, filter: '' } })),
);
const SUGGESTIONS = suggestionQuerySchema.shape.field.options.flatMap((field) =>
  ['', 'secret'].map((text) => ({ query: { field, text } })),
);

/** Routes that change nothing, and need more than their definition says. */
const READS: Record<string, Probe[]> = {
  'get /v0/hand-over': [{ query: { from: '2020-01-01T00:00:00Z', to: '2099-01-01T00:00:00Z' } }],
  'get /v0/profile/suggestions': SUGGESTIONS,
  'post /tokeninfo': [{}],
  'post /v0/brand/check': [{ body: { hosts: ['secretbrand-login.com'] } }],
  'post /v0/brand/preview': [{ body: { brand: { name: 'Secret', keywords: ['secret'] } } }],
  'post /v0/exports': EXPORTS,
  'post /v0/lookup': [{ body: { text: `${SECRET_IP} secret.example.com CVE-2099-0001` } }],
  'post /v0/profile/preview': [{ body: { names: ['Secretname'], alerts_since: null } }],
  'post /v0/sync': [{ body: { part: 'tickets' } }, { body: { part: 'catalogues' } }],
};

/** Routes that take a record's id somewhere other than in their path. */
const WITH_ID: [RegExp, (id: Id) => Probe][] = [
  [/^patch .*\/bulk$/, (id) => ({ body: [{ id, note: 'Intruder' }] })],
  [/^post .*\/suppressions\/preview$/, (id) => ({ body: { ids: [id] } })],
  [/^post .*\/(?:un)?merge$/, (id) => ({ body: { id } })],
  [
    /^post .*\/(?:takedowns|rfis|support)$/,
    (id) => ({ body: { description: 'Why', ticket_id: id } }),
  ],
  [/^post .*\/finished_intel$/, (id) => ({ body: { name: 'Intruder', related: [id] } })],
  [/^post .*\/exports$/, (id) => ({ body: { path: 'issue/incidents', format: 'csv', ids: [id] } })],
  [/^post .*\/sync$/, (id) => ({ body: { part: 'tickets', also: [id] } })],
  [/^get .*\/credits$/, (id) => ({ query: { client_id: String(id) } })],
];

/** The first that matches is the body. A route that has none here is sent `{}`. */
const BODIES: [RegExp, unknown][] = [
  [/^patch .*\/identities\//, { password_reset: true }],
  [/\/undo$/, { change_id: SECRET_CHANGE }],
  [/^patch .*\/(?:incidents|takedowns|rfis|support)\//, { note: 'Intruder' }],
  [/^patch .*\/raw_intel\//, { information_reliability_score: 5 }],
  [/^post .*\/saved_searches$/, { name: 'Intruder', search: { q: 'x' } }],
  [/\/queue\/views$/, { name: 'Intruder', query: '' }],
  [/^post .*\/suppliers$/, { name: 'Typed intruder' }],
  [/\/drafts\//, { content: 'Intruder' }],
  [/\/(?:catalog|finished_intel|saved_searches)\/|\/incidents$/, { name: 'Intruder' }],
];

export function nameOf({ method, path }: Route): string {
  return `${method} ${path}`;
}

export function hasIdInPath({ path }: Route): boolean {
  return path.includes('{');
}

export function takesId(route: Route): boolean {
  return hasIdInPath(route) || WITH_ID.some(([pattern]) => pattern.test(nameOf(route)));
}

export function isRead(route: Route): boolean {
  return route.method === 'get' || nameOf(route) in READS;
}

/** It needs no id and no body, so whoever it admits would set collectors going under the test. */
export function startsCollecting(route: Route): boolean {
  return nameOf(route) === 'post /v0/collectors/public';
}

export function probeFor(route: Route, id: Id = ''): Probe {
  const [, withId] = WITH_ID.find(([pattern]) => pattern.test(nameOf(route))) ?? [];
  const [, body = {}] = BODIES.find(([pattern]) => pattern.test(nameOf(route))) ?? [];
  return withId?.(id) ?? { body: route.body && body, query: widestQuery(route) };
}

/** Every way of reading through a route: plain, searched, and along each of its relations. */
export function readProbes(route: Route): Probe[] {
  const query = widestQuery(route);
  if (!route.query?.shape.filter) return READS[nameOf(route)] ?? [{ query }];
  const relations = relationsOf(route).map((relation) => `${relation}:*`);
  return ['', 'secret*', SECRET_IP, ...relations].map((filter) => ({
    query: { ...query, filter },
  }));
}

export async function send(caller: Visitor, route: Route, { query, body }: Probe, id: Id = '') {
  const path = route.path.replace(/\{\w+\}/, encodeURIComponent(id));
  const response = await caller.fetch(`${path}?${new URLSearchParams(query).toString()}`, {
    method: route.method.toUpperCase(),
    body: route.takesFiles ? formWith('Intruder') : JSON.stringify(body),
  });
  return { status: response.status, text: await response.text() };
}

export function formWith(text: string): FormData {
  const form = new FormData();
  form.append('files', new File([text], `${text}.txt`));
  return form;
}

function relationsOf({ path }: Route): string[] {
  const collection = Object.values(COLLECTIONS).find((each) => path.startsWith(`/v0/${each.path}`));
  return Object.keys(collection?.relations ?? {});
}

function widestQuery(route: Route): Record<string, string> {
  const relations = relationsOf(route).join();
  const include = route.path.includes('signals') ? 'raw' : `${relations},versions,context,iocs`;
  const wide = { length: '1000', agg: relations, include: relations && include };
  return Object.fromEntries(Object.entries(wide).filter(([name]) => route.query?.shape[name]));
}
