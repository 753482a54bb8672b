import type { RequestActivity } from '#shared/api/requests.ts';
import { alerts } from '../../collections/tickets.ts';
import { noteTakedown } from '../alerts.ts';
import { listedIn, type Principal, type View } from '../scope.ts';
import { sql } from '../sql.ts';

export function requestActivity(
  principal: Principal,
  type: RequestActivity['type'],
  detail: string | null = null,
): RequestActivity {
  return { type, author: principal.name, created_at: new Date().toISOString(), detail };
}

/** Call this once the takedown is saved, because its alerts' statuses follow from its own. */
export function tellAlerts(view: View, takedownId: number, news: string): void {
  const alertIds = view.db.ids(sql`
    SELECT r.id FROM links l JOIN records r ON r.id = l.to_id
    WHERE l.from_id = ${takedownId} AND ${listedIn(view.principal, alerts.name)}`);
  for (const id of alertIds) noteTakedown(view, id, `#${takedownId} ${news}`);
}
