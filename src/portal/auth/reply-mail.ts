import { requestRoute } from '#shared/request-routes.ts';
import type { Database } from '../store/database.ts';
import type { RecordKey } from '../store/records.ts';
import { sql } from '../store/sql.ts';
import { principalOf } from './identify.ts';
import { replyLetter } from './letters.ts';
import { canSignIn, findUser, type User } from './users.ts';
import type { Caller } from './visit.ts';

/** Tells whoever sent a request that someone else has answered it, if they want to be told. */
export function mailRequester({ stores, visit }: Caller, request: RecordKey): void {
  const { db, principal } = stores;
  const mailer = visit?.site.mailer;
  if (!mailer) return;
  visit.site.afterReply(async () => {
    const user = requesterOf(db, request);
    if (!user || user.id === principal.userId || !user.email_on_reply || !canSignIn(user)) return;
    if (!principalOf(db, user).clientIds.includes(request.owner)) return;
    const url = visit.site.url + requestRoute(request);
    await mailer.send(replyLetter(user, { id: request.id, author: principal.name, url }));
  });
}

/** The author of its first change. */
function requesterOf(db: Database, { id, collection }: RecordKey): User | undefined {
  const [userId] = db.ids(sql`
    SELECT user_id AS id FROM changes
    WHERE record_id = ${id} AND user_id IS NOT NULL AND collection = ${collection}
    ORDER BY sequence LIMIT 1`);
  return userId === undefined ? undefined : findUser(db, userId);
}
