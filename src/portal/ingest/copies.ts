import { STAND_IN } from '../formats/exchange/sources.ts';
import type { EntryDraft } from '../formats/format.ts';
import { survivorOf } from '../store/links.ts';
import { COMMON } from '../store/scope.ts';
import { sql } from '../store/sql.ts';
import { ANALYST } from './derive.ts';
import type { Writer } from './store-entry.ts';

/** Whether a draft only repeats, at second hand, something that the workspace already has. */
export function isAlreadyHere(writer: Writer, draft: EntryDraft): boolean {
  if (writer.source.key === STAND_IN.key) return isDescribed(writer, writer.idOf(draft));
  if (!draft.copyOf) return false;
  const { alertId } = draft.copyOf;
  return (alertId !== undefined && hasAlert(writer, alertId, draft)) || hasReport(writer, draft);
}

/** A stand-in gives way to the entry's real source, and leaves no trace in it. */
export function retireStandIn({ db, source }: Writer, recordId: number): void {
  if (source.key === STAND_IN.key || source.key === ANALYST.key) return;
  db.run(sql`DELETE FROM versions WHERE record_id = ${recordId} AND +source = ${STAND_IN.key}`);
}

function isDescribed({ db, owner }: Writer, recordId: number): boolean {
  const other = db.get(sql`
    SELECT 1 FROM records r
    JOIN records named ON named.identity = r.identity AND named.collection = r.collection
    JOIN versions v ON v.record_id = named.id
    WHERE r.id = ${recordId} AND named.owner IN (${owner}, ${COMMON})
      AND +v.source <> ${STAND_IN.key}`);
  return other !== undefined;
}

function hasReport({ db, idOf }: Writer, draft: EntryDraft): boolean {
  const report = db.get(sql`
    SELECT 1 FROM records WHERE id = ${survivorOf(idOf(draft))} AND listed
      AND coalesce(updated_at, ${draft.date}) >= ${draft.date}`);
  return report !== undefined;
}

/** Ids repeat between workspaces, so the moment of its creation must agree too. */
function hasAlert({ db, owner }: Writer, id: number, { fields }: EntryDraft): boolean {
  const alert = db.get(sql`
    SELECT 1 FROM records WHERE id = ${id} AND collection = 'incidents'
      AND ${owner} IN (owner, ${COMMON}) AND data ->> 'created_at' = ${String(fields.created_at)}`);
  return alert !== undefined;
}
