import { z } from 'zod';
import type { TicketName } from '#shared/api/sync.ts';
import type { PortalRequest } from '../local-portal/portal-connection.ts';
import { pathOf } from './offline-routes.ts';
import { jsonIn } from './request-json.ts';

export interface ChangeWords {
  summary: string;
  text: string | null;
}

const words = z.string().nullish();
const fieldsSchema = z.object({
  status: words,
  unresolve: z.boolean().optional(),
  assignee: words,
  priority: words,
  snoozed_until: words,
  note: words,
  comment: words,
  description: words,
});
type Fields = z.infer<typeof fieldsSchema>;

/** A bulk change does the same to each alert, so its first speaks for all. */
const bulkSchema = z.array(fieldsSchema.extend({ client_state: z.array(fieldsSchema).optional() }));

const DECISIONS: Record<string, string> = {
  new: 'Mark as new',
  acknowledged: 'Acknowledge',
  resolved: 'Resolve',
};

const CREATIONS: Record<string, string> = {
  incidents: 'Create alert',
  takedowns: 'Request takedown',
  rfis: 'Send request',
  support: 'Contact support',
};

/** What the outbox shows of a change, so that the analyst can judge it, and copy their words. */
export async function describeChange(
  request: PortalRequest,
  [ticket]: TicketName[],
): Promise<ChangeWords> {
  const fields = fieldsIn(await jsonIn(request));
  const text = fields.note || fields.comment || fields.description || null;
  const path = pathOf(request);
  if (path.endsWith('/undo')) return { summary: 'Undo', text };
  if (path.endsWith('/attachments')) return { summary: 'Attach files', text };
  const creation = request.method === 'POST' && CREATIONS[ticket?.collection ?? ''];
  return { summary: creation || deedsIn(fields).join(', ') || 'Edit', text };
}

function fieldsIn(json: unknown): Fields {
  const [first] = bulkSchema.safeParse(json).data ?? [];
  return first
    ? { ...first, ...first.client_state?.[0] }
    : (fieldsSchema.safeParse(json).data ?? {});
}

function deedsIn(fields: Fields): string[] {
  const { status, assignee, priority, snoozed_until: wakesAt } = fields;
  const deeds = [
    status && (DECISIONS[status] ?? `Move to ${status}`),
    fields.unresolve && 'Unresolve',
    assignee !== undefined && (assignee ? `Assign to ${assignee}` : 'Unassign'),
    priority !== undefined && (priority ? `Set priority to ${priority}` : 'Restore priority'),
    wakesAt !== undefined && (wakesAt ? 'Snooze' : 'End snooze'),
    fields.note && 'Add note',
    fields.comment && 'Comment',
  ];
  return deeds.flatMap((deed) => deed || []);
}
