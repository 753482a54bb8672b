import { ApiError } from '#shared/api-error.ts';
import type { View } from './scope.ts';
import { sql } from './sql.ts';

const KEPT_DAYS = 90;

/**
 * Runs a write once for each key, and answers a repeat with the first reply. Call it inside the
 * write's own transaction: then a change is never stored without its key, or a key without it.
 */
export function onceForKey(
  { db, principal }: View,
  { key, requestDigest }: { key: string; requestDigest: string },
  write: () => unknown,
): unknown {
  const earlier = db.get<{ digest: string; reply: string }>(sql`
    SELECT request_digest AS digest, reply FROM idempotent_replies
    WHERE user_id = ${principal.userId} AND key = ${key}`);
  if (earlier && earlier.digest !== requestDigest) {
    throw new ApiError('Conflict', 'This Idempotency-Key was already used for another request.');
  }
  if (earlier) return JSON.parse(earlier.reply);

  const reply = write();
  db.run(
    sql`DELETE FROM idempotent_replies WHERE created_at < date('now', ${`-${KEPT_DAYS} days`})`,
  );
  db.run(sql`
    INSERT INTO idempotent_replies
    VALUES (${principal.userId}, ${key}, ${requestDigest}, ${JSON.stringify(reply)}, date('now'))`);
  return reply;
}
