import path from 'node:path';
import { z } from 'zod';
import { copyStateSchema, FIRST_OFFLINE_ID } from '#shared/api/sync.ts';
import { storedPageSchema, syncPageSchema } from '#shared/api/sync.ts';
import { createApp } from '../http/app.ts';
import { defineRoute } from '../http/route.ts';
import { ROUTES } from '../http/routes/routes.ts';
import { endOfLog } from '../store/change-log.ts';
import type { Database } from '../store/database.ts';
import { openDatabase } from '../store/open-database.ts';
import { NOBODY } from '../store/scope.ts';
import { sqliteSignalStore } from '../store/signals/sqlite/sqlite-signal-store.ts';
import { sql } from '../store/sql.ts';
import { Uploads } from '../uploads/uploads.ts';
import { TaskQueue, type WorkerSetup } from '../work/task-queue.ts';
import { readCopyState, readOwner, ticketsChangedAfter } from './copy-state.ts';
import { dropCatalogues, dropLongClosedTickets, storeSyncPage } from './store-page.ts';

/** Only the main process calls these, and no team portal has them. */
const COPY_ROUTES = [
  defineRoute(
    {
      method: 'get',
      access: 'public',
      path: '/copy/state',
      summary: 'Read how far sync is',
      response: copyStateSchema,
    },
    ({ stores: { db } }) => readCopyState(db),
  ),
  defineRoute(
    {
      method: 'post',
      access: 'public',
      path: '/copy/pages',
      summary: 'Store a page',
      response: storedPageSchema,
    },
    async ({ stores: { db }, request }) => {
      // Read here, because a page of large reports may be over the limit of a request's JSON.
      const page = syncPageSchema.parse(await request.json());
      const isStored = await db.write(() => storeSyncPage(db, page));
      return { is_at_end: isStored && !page.more };
    },
  ),
  defineRoute(
    {
      method: 'delete',
      access: 'public',
      path: '/copy/catalogues',
      summary: 'Drop them',
      response: z.object({}),
    },
    async ({ stores: { db } }) => {
      await db.write(() => dropCatalogues(db));
      db.runScript('VACUUM; PRAGMA wal_checkpoint(TRUNCATE)');
      return {};
    },
  ),
];

export interface OfflineCopy {
  /** A write to a ticket is answered with `{ reply, tickets }`: the usual reply, and what it changed. */
  fetch(request: Request): Promise<Response>;
  close(): Promise<void>;
}

/** One user's part of a team portal, behind the portal's own routes, rules and queries. */
export async function openOfflineCopy(setup: WorkerSetup): Promise<OfflineCopy> {
  const db = await openDatabase(setup.database, 'copy');
  await db.write(() => {
    reserveOfflineIds(db);
    dropLongClosedTickets(db);
  });
  const signals = sqliteSignalStore(db);
  const tasks = new TaskQueue(db, setup);
  const uploads = new Uploads(path.dirname(setup.database.file));
  const app = createApp([...COPY_ROUTES, ...ROUTES]);

  return {
    async fetch(request) {
      const principal = readOwner(db) ?? NOBODY;
      const logged = endOfLog(db);
      const response = await app.fetch(request, {
        stores: { db, principal, signals },
        tasks,
        uploads,
      });
      if (!response.ok || !isTicketWrite(request)) return response;
      const body = { reply: await response.json(), tickets: ticketsChangedAfter(db, logged) };
      return Response.json(body, { status: response.status });
    },
    close: async () => db.close(),
  };
}

function isTicketWrite({ method, url }: Request): boolean {
  return method !== 'GET' && new URL(url).pathname.startsWith('/api/v0/issue/');
}

function reserveOfflineIds(db: Database): void {
  db.run(sql`
    INSERT INTO sqlite_sequence SELECT 'records', ${FIRST_OFFLINE_ID - 1}
    WHERE NOT EXISTS (SELECT 1 FROM sqlite_sequence WHERE name = 'records')`);
}
