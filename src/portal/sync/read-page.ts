// The team portal's half of offline sync: what changed, as the rows that a copy stores.
import { readerSchema, TICKET_COLLECTIONS } from '#shared/api/sync.ts';
import type { Reader, StoredLink, StoredRecord, StoredVersion } from '#shared/api/sync.ts';
import type { SyncPage, SyncRequest } from '#shared/api/sync.ts';
import { unique } from '#shared/words.ts';
import { endOfLog, isInLog } from '../store/change-log.ts';
import { readIds } from '../store/read-state.ts';
import { inScope, type Principal, type View } from '../store/scope.ts';
import { listOf, sql, trusted, type Sql } from '../store/sql.ts';
import { collectionsIn, isLongClosed } from './kept-records.ts';

const PAGE = { changes: 400, bytes: 4_000_000 };

interface Change {
  sequence: number;
  id: number;
  bytes: number;
}

export function readSyncPage(view: View, { part, since, also }: SyncRequest): SyncPage {
  return view.db.read(() => {
    const end = endOfLog(view.db);
    // A copy that has seen what a restore has since undone starts again.
    const start = isInLog(view.db, since) ? since : 0;
    const found = changesAfter(view, collectionsIn(part, view.principal), start);
    const changes = withinPage(found);
    const more = changes.length < found.length;
    const changed = unique([...changes.map(({ id }) => id), ...also]);
    const links = linksTouching(view, changed);
    // A ticket shows the names of its entities even if the catalogues are not kept.
    const named = part === 'tickets' ? links.map(([, , toId]) => toId) : [];
    return {
      part,
      since: start,
      next: more ? (changes.at(-1)?.sequence ?? start) : end,
      more,
      reader: readerOf(view),
      changed,
      records: storedRecords(view, unique([...changed, ...named])),
      links,
      versions: storedVersions(view, changed),
    };
  });
}

/** A change that a later save of the same record outdates is left for that one to carry. */
function changesAfter({ db, principal }: View, collections: string[], since: number): Change[] {
  return db.all<Change>(sql`
    SELECT c.sequence, r.id, coalesce(octet_length(r.data), 0) AS bytes
    FROM changes c CROSS JOIN records r ON r.id = c.record_id
    WHERE c.sequence > ${since} AND c.collection IN ${listOf(collections)}
      AND ${inScope(principal, 'c')} AND c.sequence >= r.sequence
    ORDER BY c.sequence LIMIT ${PAGE.changes + 1}`);
}

function withinPage(changes: Change[]): Change[] {
  const page: Change[] = [];
  let bytes = 0;
  for (const change of changes) {
    if (page.length === PAGE.changes || bytes > PAGE.bytes) break;
    page.push(change);
    bytes += change.bytes;
  }
  return page;
}

function isReadable(principal: Principal, alias: string): Sql {
  const collections = [...TICKET_COLLECTIONS, ...collectionsIn('catalogues', principal)];
  return sql`+${trusted(alias)}.collection IN ${listOf(collections)} AND ${inScope(principal, alias)}`;
}

function storedRecords({ db, principal }: View, ids: number[]): StoredRecord[] {
  return db.all(sql`
    SELECT id, collection, owner, version, merged_into, data FROM records r
    WHERE id IN ${listOf(ids)} AND ${isReadable(principal, 'r')}
      AND (merged_into IS NOT NULL OR (listed AND NOT ${isLongClosed()}))`);
}

/** Both directions, because a merge moves the links of records that are not themselves saved. */
function linksTouching({ db, principal }: View, ids: number[]): StoredLink[] {
  const rows = db.all<{ link: string }>(sql`
    SELECT json_array(from_id, kind, to_id, l.owner, amount) AS link
    FROM links l CROSS JOIN records r ON r.id = from_id CROSS JOIN records target ON target.id = to_id
    WHERE (from_id IN ${listOf(ids)} OR to_id IN ${listOf(ids)}) AND ${inScope(principal, 'l')}
      AND r.listed AND ${isReadable(principal, 'r')} AND NOT ${isLongClosed()}
      AND target.listed AND ${isReadable(principal, 'target')}`);
  return rows.map(({ link }) => JSON.parse(link));
}

/** The sources' original JSON is most of a workspace's size, and stays on the portal. */
function storedVersions({ db, principal }: View, ids: number[]): StoredVersion[] {
  return db.all(sql`
    SELECT v.owner, source, source_key, record_id, precedence, source_date, fields
    FROM records r CROSS JOIN versions v ON v.record_id = r.id
    WHERE r.id IN ${listOf(ids)} AND ${isReadable(principal, 'r')} AND ${inScope(principal, 'v')}`);
}

function readerOf({ db, principal }: View): Reader {
  return readerSchema.parse({
    principal,
    clients: db.all(sql`SELECT id, name FROM clients WHERE id IN ${listOf(principal.clientIds)}`),
    profile_targets: db.ids(sql`
      SELECT record_id AS id FROM profile_targets WHERE client_id = ${principal.clientId}`),
    read: db.ids(readIds(principal)),
  });
}
