// A change that the portal refused was not applied at all, so it may be sent again in another form.
import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { PortalRequest } from '../local-portal/portal-connection.ts';
import { apiRequest } from '../team/remote-portal.ts';
import { pathOf } from './offline-routes.ts';
import type { Entry, NewEntry } from './outbox.ts';
import { IDEMPOTENCY_KEY, jsonIn, withHeader, withJson } from './request-json.ts';

const ALERTS = 'issue/incidents';
const severalItems = z.array(z.looseObject({ id: z.int() })).min(2);

const changeSchema = z.looseObject({
  status: z.string().optional(),
  snoozed_until: z.string().nullish(),
});
type Change = z.infer<typeof changeSchema>;

/** An alert's change, alone or as the one item of a bulk change. */
const loneChange = z.union([changeSchema, z.tuple([changeSchema]).transform(([item]) => item)]);
const clientStates = z.object({ client_state: z.tuple([changeSchema]) });

/** A bulk change is all or nothing, so it is halved until only the alerts at fault are left. */
export async function halvesOf(
  entry: Entry,
  request: PortalRequest,
): Promise<NewEntry[] | undefined> {
  const items = severalItems.safeParse(await jsonIn(request)).data;
  if (!items) return undefined;
  const ticketOf = new Map(entry.tickets.map((ticket) => [ticket.id, ticket]));
  // An item that changed nothing offline is nothing to ask the analyst about.
  const changed = items.filter(({ id }) => ticketOf.has(id));
  const middle = Math.ceil(changed.length / 2);
  const halves = [changed.slice(0, middle), changed.slice(middle)].filter(({ length }) => length);
  return halves.map((half) => ({
    ...rewritten(entry, request, half),
    tickets: half.flatMap(({ id }) => ticketOf.get(id) ?? []),
  }));
}

/**
 * What it takes for a change to an alert to win over a colleague's: it no longer depends on the
 * status that the analyst saw, and an alert that was resolved meanwhile is reopened for it.
 */
export async function overruling(entry: Entry, request: PortalRequest): Promise<NewEntry[]> {
  const isAlertChange = request.method === 'PATCH' && pathOf(request).startsWith(`${ALERTS}/`);
  const item = isAlertChange ? loneChange.safeParse(await jsonIn(request)).data : undefined;
  const [alert] = entry.tickets;
  if (!item || !alert) return [{ ...entry, body: request.body }];

  const [state] = clientStates.safeParse(item).data?.client_state ?? [];
  const change = unconditional({ ...item, ...state });
  const patch = apiRequest('PATCH', `/v0/${ALERTS}/${alert.id}`);
  const reopening = rewritten(entry, patch, { status: 'new', if_status: ['resolved'] });
  const needsOpenAlert = change.status === 'acknowledged' || change.snoozed_until;
  const own = rewritten(entry, patch, change);
  return needsOpenAlert ? [{ ...reopening, summary: 'Reopen', text: null }, own] : [own];
}

function unconditional(change: Change): Change {
  const dropped = ['id', 'version', 'client_id', 'client_state', 'if_status'];
  return Object.fromEntries(Object.entries(change).filter(([name]) => !dropped.includes(name)));
}

function rewritten(entry: Entry, request: PortalRequest, json: unknown): NewEntry {
  return { ...entry, ...withHeader(withJson(request, json), IDEMPOTENCY_KEY, randomUUID()) };
}
