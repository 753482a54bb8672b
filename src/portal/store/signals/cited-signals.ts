import { TICKET_COLLECTIONS } from '#shared/api/sync.ts';
import type { Database } from '../database.ts';
import { sql } from '../sql.ts';

const CITING_COLLECTIONS = [...TICKET_COLLECTIONS, 'finished_intel', 'raw_intel', 'findings'];
/** In JSON, the start of a line is an escape and so no word boundary. */
const SIGNAL_ID = /(?<=\b|\\[nt])[\da-f]{32}\b/g;
const PAGE = 200;

/**
 * The signals that any client's tickets cite. It goes by the look of an id, so that a link pasted
 * into a note counts as much as an alert's own field does.
 */
export class CitedSignals {
  readonly #db: Database;
  readonly #ids: Set<string>;
  readonly #readUpTo = new Map<string, number>();

  constructor(db: Database) {
    this.#db = db;
    // An alert about many look-alike hosts keeps each host's signal beside it.
    const hosts = db.all<{ id: string }>(sql`
      SELECT data ->> 'signalId' AS id FROM look_alikes WHERE alert_id IS NOT NULL`);
    this.#ids = new Set(hosts.map(({ id }) => id));
  }

  /** Each call reads only what was saved since the last. */
  current(): ReadonlySet<string> {
    for (const collection of CITING_COLLECTIONS) while (this.#readPage(collection));
    return this.#ids;
  }

  #readPage(collection: string): boolean {
    const rows = this.#db.all<{ sequence: number; data: string }>(sql`
      SELECT sequence, data FROM records
      WHERE collection = ${collection} AND listed
        AND sequence > ${this.#readUpTo.get(collection) ?? -1}
      ORDER BY sequence LIMIT ${PAGE}`);
    for (const { sequence, data } of rows) {
      for (const id of data.match(SIGNAL_ID) ?? []) this.#ids.add(id);
      this.#readUpTo.set(collection, sequence);
    }
    return rows.length === PAGE;
  }
}
