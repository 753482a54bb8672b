import { session } from 'electron';
import { workspaceFolder } from '#disk/data-folder.ts';
import { errorBodySchema } from '#shared/api-error.ts';
import { APP_ORIGIN, type WorkspaceKind } from '#shared/ipc.ts';
import { ChangeWatcher } from './local-portal/change-watcher.ts';
import { PortalSupervisor } from './local-portal/portal-supervisor.ts';
import { proxyApi } from './proxy/api-proxy.ts';
import { serveApp } from './proxy/app-protocol.ts';
import { lockDownSession } from './security/lock-down.ts';
import { WorkspaceWindows } from './windows/workspace-windows.ts';

/** One portal, and the windows that show it. */
export class Workspace {
  readonly kind: WorkspaceKind;
  readonly windows: WorkspaceWindows;
  readonly portal: PortalSupervisor;
  readonly #watcher: ChangeWatcher;

  constructor(dataFolder: string, kind: WorkspaceKind) {
    // A partition without "persist:" lives in memory, so Chromium writes none of it to disk.
    const ownSession = session.fromPartition(`workspace-${kind}`);
    lockDownSession(ownSession);
    serveApp(ownSession, (request) => this.#proxy(request));

    this.kind = kind;
    this.windows = new WorkspaceWindows(ownSession);
    this.portal = new PortalSupervisor(workspaceFolder(dataFolder, kind), () =>
      this.windows.broadcast('portal:changed', 'all'),
    );
    this.#watcher = new ChangeWatcher(
      async (since) => this.portal.isStarted && this.request(`/v0/changes?since=${since}`),
      (changed) => this.windows.broadcast('portal:changed', changed),
    );
  }

  /** A request of the main process's own. The path follows `/api`. */
  async request(path: string, init?: RequestInit): Promise<unknown> {
    const response = await this.#proxy(new Request(`${APP_ORIGIN}/api${path}`, init));
    const body = await response.json();
    if (!response.ok) throw new Error(errorBodySchema.parse(body).message);
    return body;
  }

  close(): Promise<void> {
    this.#watcher.stop();
    return this.portal.stop();
  }

  async #proxy(request: Request): Promise<Response> {
    const response = await proxyApi(request, (forwarded) => this.portal.fetch(forwarded));
    if (request.method !== 'GET') this.#watcher.checkNow();
    return response;
  }
}
