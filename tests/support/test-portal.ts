import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import type { CollectorHost } from '#portal/collectors/host.ts';
import { nodeHost } from '#portal/collectors/node-host.ts';
import { openPortal, type Portal } from '#portal/portal.ts';
import { Database } from '#portal/store/database.ts';
import { LOCAL_OWNER, type Principal } from '#portal/store/scope.ts';
import { moveSignals } from '#portal/store/signals/opensearch/move-signals.ts';
import { sql } from '#portal/store/sql.ts';
import { taskSchema } from '#shared/api/tasks.ts';
import type { DatabaseAccess } from '#shared/portal-messages.ts';
import { MODULES } from '#shared/permissions.ts';
import { workerFile } from './built-worker.ts';

/** Its collectors reach only this machine, and never wait. */
export function testHost(own: Partial<CollectorHost> = {}) {
  return nodeHost({ mirror: 'none', pause: async (_, signal) => signal.throwIfAborted(), ...own });
}

/** Under `npm run test:opensearch`, every test portal keeps its signals in this cluster. */
export const OPENSEARCH = process.env.WATCHFLOOR_TEST_OPENSEARCH || null;

function scratchDatabase() {
  const folder = mkdtempSync(path.join(tmpdir(), 'watchfloor-'));
  return { file: path.join(folder, 'portal.db'), key: `raw:${'ab'.repeat(32)}` };
}

async function newWorkspace() {
  const database = scratchDatabase();
  await (await openPortal({ database, workerFile })).close();
  const bytes = readFileSync(database.file);
  rmSync(path.dirname(database.file), { recursive: true });
  return bytes;
}

/** Migrated and seeded once, before any test can set the clock. Each portal starts as a copy. */
const NEW_WORKSPACE = await newWorkspace();

/** A real portal on an encrypted file, called as one principal. */
export class TestPortal {
  portal: Portal;
  database: DatabaseAccess;
  principal: Principal;

  constructor(portal: Portal, database: DatabaseAccess, principal = LOCAL_OWNER) {
    this.portal = portal;
    this.database = database;
    this.principal = principal;
  }

  /** For `beforeAll`. The caller closes it. */
  static async open(host: Partial<CollectorHost> = {}, cluster: string | null = OPENSEARCH) {
    const database = scratchDatabase();
    writeFileSync(database.file, NEW_WORKSPACE, { mode: 0o600 });
    const portal = await openPortal({ database, workerFile }, testHost(host));
    if (cluster) await moveSignals(portal.db, cluster);
    return new TestPortal(portal, database);
  }

  async close() {
    await this.portal.close();
    rmSync(path.dirname(this.database.file), { recursive: true, force: true });
  }

  /** The same portal as a user of a new client, who is no administrator. */
  async asNewClient(name: string, changes: Partial<Principal> = {}) {
    const db = new Database(this.database);
    const { id } = await db.write(() =>
      db.one<{ id: number }>(sql`INSERT INTO clients (name) VALUES (${name}) RETURNING id`),
    );
    db.close();
    const user = { userId: id, name, clientId: id, clientIds: [id], modules: MODULES };
    return new TestPortal(this.portal, this.database, {
      ...user,
      roles: ['ROLE_CLIENT_ANALYST'],
      ...changes,
    });
  }

  fetch(route: string, init?: RequestInit) {
    return this.portal.fetch(new Request(`app://watchfloor/api/v0/${route}`, init), this.principal);
  }

  /** The reply's status and JSON, whatever they are. */
  async send(method: string, route: string, json?: unknown, headers?: Record<string, string>) {
    const response = await this.fetch(route, { method, headers, body: JSON.stringify(json) });
    return { status: response.status, body: JSON.parse(await response.text()) };
  }

  /** The reply's JSON, once the work that it caused has ended. A refusal throws. */
  async call(method: string, route: string, json?: unknown) {
    const { status, body } = await this.send(method, route, json);
    if (status >= 400) throw new Error(`${method} ${route}: ${status} ${body.message}`);
    await this.portal.idle();
    return body;
  }

  get(route: string, query: Record<string, string | number> = {}) {
    const pairs = Object.entries(query).map(([name, value]) => [name, String(value)]);
    const search = new URLSearchParams(Object.fromEntries(pairs)).toString();
    return this.call('GET', search ? `${route}?${search}` : route);
  }

  async list(collection: string, filter = '', query: Record<string, string | number> = {}) {
    return (await this.get(collection, { filter, length: 1000, ...query })).data;
  }

  async names(
    collection: string,
    filter = '',
    query: Record<string, string | number> = {},
  ): Promise<string[]> {
    const records = await this.list(collection, filter, query);
    return records.map(({ name, title }) => name ?? title);
  }

  async total(collection: string, filter = ''): Promise<number> {
    return (await this.get(collection, { filter, length: 0 })).total;
  }

  /** The one record that matches. None, or several, throws. */
  async only(collection: string, filter = '', include = '') {
    const records = await this.list(collection, filter, { include });
    if (records.length !== 1) throw new Error(`${records.length} records match ${filter}`);
    return records[0];
  }

  /** Imports text, bytes or a value as JSON, and returns its report. */
  async import(content: unknown, name = 'file') {
    const isBytes = content instanceof Uint8Array;
    const bytes = isBytes || typeof content === 'string' ? content : JSON.stringify(content);
    const [report] = await this.upload([new File([bytes], name)]);
    return report;
  }

  /** Imports files and folders from disk in one task, and returns their reports. */
  importPaths(...paths: string[]) {
    return this.upload(paths.flatMap((each) => filesAt(each, path.basename(each))));
  }

  async upload(files: File[]) {
    const form = new FormData();
    for (const file of files) form.append('files', file);
    const { id } = taskSchema.parse(
      await (await this.fetch('imports', { method: 'POST', body: form })).json(),
    );
    await this.portal.idle();
    const { error, result } = taskSchema.parse(await this.get(`metis/tasks/${id}`));
    const isRefusal = result.files.some((file) => file.error?.message === error);
    if (error && !isRefusal) throw new Error(error);
    return result.files;
  }
}

function filesAt(location: string, name: string): File[] {
  if (!statSync(location).isDirectory()) return [new File([readFileSync(location)], name)];
  return readdirSync(location).flatMap((child) =>
    filesAt(path.join(location, child), `${name}/${child}`),
  );
}

/** A new portal that is closed when the test ends. */
export async function freshPortal(host?: Partial<CollectorHost>) {
  const portal = await TestPortal.open(host);
  onTestFinished(() => portal.close());
  return portal;
}
