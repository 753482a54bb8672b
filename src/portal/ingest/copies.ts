import { STAND_IN } from '../formats/exchange/sources.ts';
import type { EntryDraft } from '../formats/format.ts';
import { survivorOf } from '../store/links.ts';
import { COMMON } from '../store/scope.ts';
import { listOf, sql } from '../store/sql.ts';
import { ANALYST } from './derive.ts';
import type { Writer } from './store-entry.ts';

/** An export adds the moment of promotion, since the raw item's id repeats between workspaces. */
const PROMOTED_COPY = /^(promoted:\d+):(.+)$/;

/** Whether a draft only repeats, at second hand, something that the workspace already has. */
export function isAlreadyHere(writer: Writer, draft: EntryDraft): boolean {
  if (draft.copyOf && isWithAClient(writer, draft)) return true;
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

/**
 * An administrator's import is common, so a copy of a client's record would replace it and show it
 * to every client. What a client wrote is therefore kept whatever the copy's date.
 */
function isWithAClient({ db, owner, clientIds = [] }: Writer, draft: EntryDraft): boolean {
  const [, promoted, createdAt = null] = PROMOTED_COPY.exec(draft.identity) ?? [];
  const others = clientIds.filter((id) => id !== owner);
  const held = db.get(sql`
    SELECT 1 FROM records named
    JOIN records r ON r.id = coalesce(named.merged_into, named.id)
    WHERE named.identity IN (${draft.identity}, ${promoted ?? draft.identity})
      AND named.collection = ${draft.collection} AND r.listed AND r.owner <> ${COMMON}
      AND iif(named.identity = ${draft.identity},
        r.owner IN ${listOf(others)},
        r.owner IN ${listOf([owner, ...others])} AND r.data ->> 'created_at' = ${createdAt})`);
  return held !== undefined;
}

function hasReport({ db, idOf }: Writer, draft: EntryDraft): boolean {
  const report = db.get(sql`
    SELECT 1 FROM records WHERE id = ${survivorOf(idOf(draft))} AND listed
      AND coalesce(updated_at, ${draft.date}) >= ${draft.date}`);
  return report !== undefined;
}

/** Ids repeat between workspaces, so the moment of its creation must agree too. */
function hasAlert(writer: Writer, id: number, { fields }: EntryDraft): boolean {
  const { db, owner, clientIds = [] } = writer;
  const alert = db.get(sql`
    SELECT 1 FROM records WHERE id = ${id} AND collection = 'incidents'
      AND (${owner} IN (owner, ${COMMON}) OR owner IN ${listOf([...clientIds])})
      AND data ->> 'created_at' = ${String(fields.created_at)}`);
  return alert !== undefined;
}
