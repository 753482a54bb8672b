import path from 'node:path';
import { identify } from './auth/identify.ts';
import type { Visit } from './auth/visit.ts';
import type { CollectorHost } from './collectors/host.ts';
import { CollectorRunner } from './collectors/runner.ts';
import { createPortalApp } from './http/portal-app.ts';
import { seedVocabularies } from './ingest/seed-vocabularies.ts';
import type { Database } from './store/database.ts';
import { cannotOpen, openDatabase } from './store/open-database.ts';
import type { Principal } from './store/scope.ts';
import { signalStoreOf } from './store/signals/choose-signal-store.ts';
import type { Stores } from './store/signals/signal-store.ts';
import { Uploads } from './uploads/uploads.ts';
import { scheduleSweeps } from './work/sweep-schedule.ts';
import { TaskQueue, type WorkerSetup } from './work/task-queue.ts';

export interface Portal {
  readonly db: Database;
  /** Answers one `/api` request. It opens no socket: whoever hosts the portal carries requests. */
  fetch(request: Request, principal: Principal): Promise<Response>;
  /** Answers a request from the network, as whoever its cookie or API token says. */
  receive(request: Request, visit: Visit): Promise<Response>;
  /** Resolves when all imports, collection and detection so far have ended. */
  idle(): Promise<void>;
  close(): Promise<void>;
}

/** Without a `host`, the portal never collects. */
export async function openPortal(setup: WorkerSetup, host?: CollectorHost): Promise<Portal> {
  const db = await openDatabase(setup.database);
  const tasks = new TaskQueue(db, setup);
  try {
    await seedVocabularies(db);
    await tasks.recover();
  } catch (error) {
    await tasks.stop();
    db.close();
    throw cannotOpen(setup.database, error);
  }
  const stopSweeps = await scheduleSweeps(db, tasks);
  const isEncrypted = setup.database.key !== null;
  const collectors = host && new CollectorRunner({ db, tasks, host, isEncrypted });
  const uploads = new Uploads(path.dirname(setup.database.file));
  const app = createPortalApp();
  const storesOf = (principal: Principal): Stores => ({
    db,
    principal,
    signals: signalStoreOf(db),
  });

  return {
    db,
    fetch: async (request, principal) =>
      app.fetch(request, { stores: storesOf(principal), tasks, uploads, collectors }),
    async receive(request, visit) {
      const { principal, ...session } = identify(db, request.headers, visit);
      visit.trace.user = principal.userId > 0 ? principal.userId : undefined;
      const stores = storesOf(principal);
      return app.fetch(request, {
        stores,
        tasks,
        uploads,
        collectors,
        visit: { ...visit, ...session },
      });
    },
    async idle() {
      await collectors?.idle();
      await tasks.idle();
    },
    async close() {
      stopSweeps();
      await Promise.all([collectors?.stop(), tasks.stop(), uploads.close()]);
      db.close();
    },
  };
}
