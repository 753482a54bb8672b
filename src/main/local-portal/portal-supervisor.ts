import { setTimeout as sleep } from 'node:timers/promises';
import { unlockWorkspace, type UnlockedWorkspace } from '#keychain/unlock-workspace.ts';
import { ApiError, messageOf } from '#shared/api-error.ts';
import type { KeySource } from '#shared/ipc.ts';
import type { DatabaseAccess, PortalRole } from '#shared/portal-messages.ts';
import { PortalConnection, type Outside, type PortalRequest } from './portal-connection.ts';

const RESTART_DELAY_MS = { first: 100, longest: 10_000 };
/** A portal that has run for this long is not in a crash loop. */
const HEALTHY_AFTER_MS = 30_000;

/** A workspace's folder, or the database of a team portal's offline copy. */
type Home = string | DatabaseAccess;

/** Keeps a local portal running, and carries requests to it. */
export class PortalSupervisor {
  readonly #home: Home;
  readonly #onRestart: () => void;
  readonly #outside: Outside | undefined;
  #workspace: UnlockedWorkspace | undefined;
  #connection: Promise<PortalConnection> | undefined;
  #closedForWork: Promise<unknown> | undefined;
  #restartDelay = RESTART_DELAY_MS.first;
  #isStopped = false;

  /** A portal that is given no `outside` never collects. */
  constructor(home: Home, onRestart: () => void, outside?: Outside) {
    this.#outside = outside;
    this.#home = home;
    this.#onRestart = onRestart;
  }

  /** False after a workspace failed to open. Only a window's request tries it again. */
  get isStarted(): boolean {
    return this.#connection !== undefined;
  }

  async keySource(): Promise<KeySource | null> {
    await this.#whenOpen().catch(() => undefined);
    return this.#workspace?.keySource ?? null;
  }

  async fetch(request: PortalRequest): Promise<Response> {
    const send = async (): Promise<Response> => {
      const { status, headers, body } = await (await this.#whenOpen()).send(request);
      return new Response(body, { status, headers });
    };
    return send().catch((error: unknown) => {
      // A write may have been stored just before the crash, so only a read is safe to repeat.
      const hasCrashed = error instanceof ApiError && error.code === 'PortalUnavailable';
      if (hasCrashed && request.method === 'GET') return send();
      throw error;
    });
  }

  /** Closes the portal for work that replaces its file. Requests wait, and then reach the new one. */
  async whileClosed<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.#closedForWork) throw new Error('The workspace is already being replaced.');
    const result = this.#close().then(work);
    this.#closedForWork = result.catch(() => undefined);
    try {
      return await result;
    } finally {
      this.#closedForWork = undefined;
      this.#connect().then(this.#onRestart, this.#onRestart);
    }
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    // Quitting waits for a restore, which is not to be cut short.
    await this.#closedForWork;
    // With no workspace yet, the keychain may be waiting on its prompt, and nothing is open.
    if (this.#workspace) await this.#close();
  }

  async #close(): Promise<void> {
    const connection = await this.#connection?.catch(() => undefined);
    await connection?.close();
  }

  async #whenOpen(): Promise<PortalConnection> {
    if (this.#closedForWork) await this.#closedForWork;
    return this.#connect();
  }

  #connect(delay = 0): Promise<PortalConnection> {
    this.#connection ??= this.#start(delay).catch((error: unknown) => {
      this.#connection = undefined;
      throw error instanceof ApiError
        ? error
        : new ApiError('WorkspaceUnavailable', messageOf(error));
    });
    return this.#connection;
  }

  async #start(delay: number): Promise<PortalConnection> {
    if (delay > 0) await sleep(delay);
    // The process loads its code while the keychain is asked for the key.
    const connection = new PortalConnection(this.#outside);
    await this.#open(connection).catch(async (error: unknown) => {
      await connection.close();
      throw error;
    });
    const startedAt = Date.now();
    void connection.exited.then(() => this.#restart(Date.now() - startedAt));
    return connection;
  }

  async #open(connection: PortalConnection): Promise<void> {
    const workspace = await unlock(this.#home);
    if (this.#isStopped) throw new ApiError('WorkspaceUnavailable', 'Watchfloor is closing.');
    this.#workspace = workspace;
    await connection.open(workspace.database, workspace.role);
  }

  #restart(lifetime: number): void {
    this.#connection = undefined;
    if (this.#isStopped || this.#closedForWork) return;
    const delay = lifetime > HEALTHY_AFTER_MS ? RESTART_DELAY_MS.first : this.#restartDelay;
    this.#restartDelay = Math.min(delay * 2, RESTART_DELAY_MS.longest);
    console.error(`The portal stopped unexpectedly; restarting it in ${delay} ms.`);
    // If the restart fails, the windows learn why when they refetch.
    this.#connect(delay).then(this.#onRestart, this.#onRestart);
  }
}

async function unlock(home: Home): Promise<UnlockedWorkspace & { role: PortalRole }> {
  if (typeof home !== 'string') return { database: home, keySource: 'none', role: 'copy' };
  return { ...(await unlockWorkspace(home, { createInKeychain: true })), role: 'workspace' };
}
