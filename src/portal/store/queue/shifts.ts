import { SHIFT_BREAK_HOURS, type Shift } from '#shared/api/queue.ts';
import { HOUR_MS } from '#shared/durations.ts';
import { ownedBy, type View } from '../scope.ts';
import { sql } from '../sql.ts';

const BREAK_MS = SHIFT_BREAK_HOURS * HOUR_MS;

interface Marks {
  ended_at: string | null;
  active_at: string | null;
}

/** A shift that nobody ended is over after a long break, and it ended when the break began. */
export function readShift({ db, principal }: View): Shift {
  const marks = db.get<Marks>(sql`
    SELECT ended_at, active_at FROM shifts WHERE ${ownedBy(principal)}`);
  if (!marks) return { last_ended_at: null };
  const { ended_at: ended, active_at: active } = marks;
  const hasLapsed = active !== null && Date.now() - Date.parse(active) >= BREAK_MS;
  return { last_ended_at: hasLapsed ? active : ended };
}

export function continueShift(view: View): Shift {
  const ended = readShift(view).last_ended_at;
  return saveMarks(view, { ended_at: ended, active_at: new Date().toISOString() });
}

export function endShift(view: View): Shift {
  return saveMarks(view, { ended_at: new Date().toISOString(), active_at: null });
}

function saveMarks({ db, principal }: View, marks: Marks): Shift {
  db.run(sql`
    INSERT OR REPLACE INTO shifts (client_id, user_id, ended_at, active_at)
    VALUES (${principal.clientId}, ${principal.userId}, ${marks.ended_at}, ${marks.active_at})`);
  return { last_ended_at: marks.ended_at };
}
