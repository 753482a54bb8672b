import { session } from 'electron';
import { workspaceFolder } from '#disk/data-folder.ts';
import { errorBodySchema } from '#shared/api-error.ts';
import { APP_ORIGIN } from '#shared/ipc.ts';
import type { WorkspaceKind } from '#shared/ipc/workspaces.ts';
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
    const folder = workspaceFolder(dataFolder, kind);
    this.windows = new WorkspaceWindows({
      session: ownSession,
      folder,
      request: (path) => this.request(path),
    });
    this.portal = new PortalSupervisor(folder, () => this.windows.portalChanged('all'));
    this.#watcher = new ChangeWatcher(
      async (since) => this.portal.isStarted && this.request(`/v0/changes?since=${since}`),
      (changed) => this.windows.portalChanged(changed),
    );
  }

  /** A request of the main process's own. The path follows `/api`. */
  async request(path: string, init?: RequestInit): Promise<unknown> {
    return (await this.#fetch(path, init)).json();
  }

  async download(path: string): Promise<Uint8Array> {
    return (await this.#fetch(path)).bytes();
  }

  close(): Promise<void> {
    this.#watcher.stop();
    return this.portal.stop();
  }

  async #fetch(path: string, init?: RequestInit): Promise<Response> {
    const response = await this.#proxy(new Request(`${APP_ORIGIN}/api${path}`, init));
    if (!response.ok) throw new Error(errorBodySchema.parse(await response.json()).message);
    return response;
  }

  async #proxy(request: Request): Promise<Response> {
    const response = await proxyApi(request, (forwarded) => this.portal.fetch(forwarded));
    if (request.method !== 'GET') this.#watcher.checkNow();
    return response;
  }
}
