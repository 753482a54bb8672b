import { createApp } from './http/app.ts';
import { ROUTES } from './http/routes/routes.ts';
import { seedVocabularies } from './ingest/seed-vocabularies.ts';
import { openDatabase } from './store/open-database.ts';
import type { Principal } from './store/scope.ts';
import { sqliteSignalStore } from './store/signals/sqlite-signal-store.ts';
import { TaskQueue, type WorkerSetup } from './work/task-queue.ts';

export interface Portal {
  /** Answers one `/api` request. It opens no socket: whoever hosts the portal carries requests. */
  fetch(request: Request, principal: Principal): Promise<Response>;
  /** Resolves when all imports and detection so far have ended. */
  idle(): Promise<void>;
  close(): Promise<void>;
}

export async function openPortal(setup: WorkerSetup): Promise<Portal> {
  const db = await openDatabase(setup.database);
  await seedVocabularies(db);
  const signals = sqliteSignalStore(db);
  const tasks = new TaskQueue(db, setup);
  await tasks.recover();
  const app = createApp(ROUTES);

  return {
    fetch: async (request, principal) =>
      app.fetch(request, { stores: { db, principal, signals }, tasks }),
    idle: () => tasks.idle(),
    async close() {
      await tasks.stop();
      db.close();
    },
  };
}
