import type Sqlite from 'better-sqlite3';
import { z } from 'zod';
import { ticketNameSchema, type TicketName } from '#shared/api/sync.ts';
import type { OutboxItem } from '#shared/ipc/offline.ts';
import type { DatabaseAccess } from '#shared/portal-messages.ts';
import type { PortalRequest } from '../local-portal/portal-connection.ts';
import { openAccountFile } from './account-file.ts';

// The parts of a bulk change that was split share its place, and so stay ahead of later changes.
const MIGRATIONS = [
  `CREATE TABLE entries (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    place INTEGER,
    entry TEXT NOT NULL,
    body BLOB
  );
  CREATE TABLE real_ids (offline_id INTEGER PRIMARY KEY, id INTEGER NOT NULL);`,
];

const entrySchema = z.object({
  method: z.string(),
  url: z.string(),
  headers: z.array(z.tuple([z.string(), z.string()])),
  /** How much of the portal's change log the analyst had seen. */
  seen: z.int(),
  state: z.enum(['waiting', 'clashed', 'refused']),
  isQuiet: z.boolean(),
  summary: z.string(),
  text: z.string().nullable(),
  tickets: z.array(ticketNameSchema),
  madeAt: z.string(),
  problem: z.string().nullable(),
  /** The end of the log when it clashed, which is what "send" overrules. */
  clashedAt: z.int().optional(),
});
type Stored = z.infer<typeof entrySchema>;

export type Entry = Stored & { id: number };
export type NewEntry = Stored & Pick<PortalRequest, 'body'>;

/** The changes that the portal does not have yet, in the order in which they were made. */
export class Outbox {
  readonly #db: Sqlite.Database;
  #entries: Entry[] = [];
  /** The portal's id of each ticket that was made offline and has since been sent. */
  readonly realIds: Map<number, number>;

  constructor(access: DatabaseAccess, onSetAside: (file: string) => void) {
    this.#db = openAccountFile(access, MIGRATIONS, onSetAside);
    this.#db.pragma('synchronous = FULL');
    const ids = this.#db.prepare<[], [number, number]>('SELECT offline_id, id FROM real_ids');
    this.realIds = new Map(ids.raw().all());
    this.#load();
  }

  get items(): OutboxItem[] {
    const held = this.#held();
    return this.#entries
      .filter(({ isQuiet }) => !isQuiet)
      .map(({ id, state, summary, text, tickets, madeAt, problem }) => ({
        id,
        state: held.has(id) ? 'held' : state,
        summary,
        text,
        tickets: tickets.map((ticket) => ({
          ...ticket,
          id: this.realIds.get(ticket.id) ?? ticket.id,
        })),
        madeAt,
        problem,
      }));
  }

  /** The change to send now, if there is one. */
  next(): Entry | undefined {
    const held = this.#held();
    return this.#entries.find(({ id, state }) => state === 'waiting' && !held.has(id));
  }

  find(id: number): Entry | undefined {
    return this.#entries.find((entry) => entry.id === id);
  }

  requestOf({ id, method, url, headers }: Entry): PortalRequest {
    const read = this.#db.prepare<[number], Buffer | null>('SELECT body FROM entries WHERE id = ?');
    const bytes = read.pluck().get(id);
    return { method, url, headers, body: bytes ? new Uint8Array(bytes).buffer : null };
  }

  add(entry: NewEntry): void {
    this.#change(() => this.#insert(entry, null));
  }

  /** The portal has it. A ticket that it made gets the portal's id in the same transaction. */
  finish(entry: Entry, made?: { offlineId: number; id: number }): void {
    this.#change(() => {
      this.#delete(entry.id);
      if (!made) return;
      this.#db.prepare('INSERT OR REPLACE INTO real_ids VALUES (:offlineId, :id)').run(made);
      this.realIds.set(made.offlineId, made.id);
    });
  }

  setState(entry: Entry, verdict: Pick<Stored, 'state' | 'problem' | 'clashedAt'>): void {
    this.#change(() => this.#update({ ...entry, ...verdict }));
  }

  /** Puts other entries in one's place, unless it has been discarded meanwhile. */
  replace({ id }: Entry, parts: NewEntry[]): void {
    const read = this.#db.prepare<[number], number>(
      'SELECT coalesce(place, id) FROM entries WHERE id = ?',
    );
    this.#change(() => {
      const place = read.pluck().get(id);
      if (place === undefined) return;
      this.#delete(id);
      for (const part of parts) this.#insert(part, place);
    });
  }

  /** The analyst has seen what colleagues did to some tickets, and is not asked about it again. */
  noteSeen(tickets: TicketName[], seen: number): void {
    const ids = new Set(tickets.map(({ id }) => id));
    const covered = this.#entries.filter((entry) => entry.tickets.every(({ id }) => ids.has(id)));
    this.#change(() => {
      for (const entry of covered) this.#update({ ...entry, seen: Math.max(entry.seen, seen) });
    });
  }

  discard(id: number): void {
    this.#change(() => this.#delete(id));
  }

  close(): void {
    this.#db.close();
  }

  /** The changes that follow one that waits for the analyst, on any of the same tickets. */
  #held(): Set<number> {
    const heldIds = new Set<number>();
    const heldTickets = new Set<number>();
    for (const { id, state, tickets } of this.#entries) {
      if (state === 'waiting') {
        if (!tickets.some((ticket) => heldTickets.has(ticket.id))) continue;
        heldIds.add(id);
      }
      for (const ticket of tickets) heldTickets.add(ticket.id);
    }
    return heldIds;
  }

  #change(write: () => void): void {
    this.#db.transaction(write)();
    this.#load();
  }

  #load(): void {
    const rows = this.#db.prepare<[], { id: number; entry: string }>(
      'SELECT id, entry FROM entries ORDER BY coalesce(place, id), id',
    );
    this.#entries = rows
      .all()
      .map(({ id, entry }) => ({ ...entrySchema.parse(JSON.parse(entry)), id }));
  }

  #insert(entry: NewEntry, place: number | null): void {
    this.#db
      .prepare('INSERT INTO entries (place, entry, body) VALUES (?, ?, ?)')
      .run(place, JSON.stringify(entrySchema.parse(entry)), entry.body && Buffer.from(entry.body));
  }

  #update(entry: Entry): void {
    this.#db
      .prepare('UPDATE entries SET entry = ? WHERE id = ?')
      .run(JSON.stringify(entrySchema.parse(entry)), entry.id);
  }

  #delete(id: number): void {
    this.#db.prepare('DELETE FROM entries WHERE id = ?').run(id);
  }
}
