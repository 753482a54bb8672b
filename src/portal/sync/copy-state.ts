import { copyStateSchema, readerSchema, TICKET_COLLECTIONS } from '#shared/api/sync.ts';
import type { CopyState, Reader, SyncPart, TicketName } from '#shared/api/sync.ts';
import type { Database } from '../store/database.ts';
import { readJsonSetting, saveJsonSetting } from '../store/settings.ts';
import { listOf, sql } from '../store/sql.ts';

export type Progress = Pick<CopyState, SyncPart>;

/** Sync leaves nothing in a copy's change log, so whatever is there was done offline. */
export function readCopyState(db: Database): CopyState {
  const edited = db.ids(sql`
    SELECT DISTINCT record_id AS id FROM changes
    WHERE collection IN ${listOf(TICKET_COLLECTIONS)}`);
  return { ...readProgress(db), has_owner: readOwner(db) !== undefined, edited };
}

export function ticketsChangedAfter(db: Database, sequence: number): TicketName[] {
  return db.all(sql`
    SELECT r.id, r.collection, r.name FROM changes c CROSS JOIN records r ON r.id = c.record_id
    WHERE c.sequence > ${sequence} AND c.collection IN ${listOf(TICKET_COLLECTIONS)}
    GROUP BY r.id ORDER BY r.id DESC`);
}

export function readProgress(db: Database): Progress {
  return copyStateSchema
    .pick({ tickets: true, catalogues: true })
    .parse(readJsonSetting(db, 'progress') ?? {});
}

export function saveProgress(db: Database, progress: Partial<Progress>): void {
  saveJsonSetting(db, 'progress', progress);
}

/** Nothing until the first page has arrived. */
export function readOwner(db: Database): Reader['principal'] | undefined {
  return readerSchema.shape.principal.optional().parse(readJsonSetting(db, 'principal'));
}

export function saveOwner(db: Database, principal: Reader['principal']): void {
  saveJsonSetting(db, 'principal', principal);
}
