import { session } from 'electron';
import { workspaceFolder } from '#disk/data-folder.ts';
import { errorBodySchema } from '#shared/api-error.ts';
import { APP_ORIGIN, type KeySource } from '#shared/ipc.ts';
import type { WorkspaceEntry, WorkspaceKind } from '#shared/ipc/workspaces.ts';
import { ChangeWatcher } from './change-watcher.ts';
import { log } from './diagnostics/log.ts';
import type { Outside, PortalRequest } from './local-portal/portal-connection.ts';
import { PortalSupervisor } from './local-portal/portal-supervisor.ts';
import type { OfflineLayer } from './offline/offline-layer.ts';
import { proxyApi } from './proxy/api-proxy.ts';
import { serveApp } from './proxy/app-protocol.ts';
import { lockDownSession } from './security/lock-down.ts';
import { SamlSignIn } from './team/saml-sign-in.ts';
import { TeamPortal } from './team/team-portal.ts';
import { WorkspaceWindows } from './windows/workspace-windows.ts';

/** A team portal serves many desktops, over a network that may be down for hours. */
const POLL_MS = {
  own: { usual: 500, longest: 500 },
  team: { usual: 2000, longest: 15_000 },
};

/** What a workspace needs of its portal, wherever that runs. */
interface WorkspacePortal {
  /** False while asking would be pointless: it failed to open, or nobody is signed in. */
  readonly isStarted: boolean;
  fetch(request: PortalRequest): Promise<Response>;
  keySource(): Promise<KeySource | null>;
  stop(): Promise<void>;
}

/** One portal, and the windows that show it. */
export class Workspace {
  readonly id: string;
  readonly kind: WorkspaceKind;
  readonly folder: string;
  readonly windows: WorkspaceWindows;
  readonly portal: WorkspacePortal;
  /** The same portal, if it is a team's. */
  readonly team: TeamPortal | undefined;
  readonly saml = new SamlSignIn((path, init) => this.request(path, init));
  name: string;
  readonly #watcher: ChangeWatcher;

  constructor(dataFolder: string, entry: WorkspaceEntry, outside: Outside) {
    // A partition without "persist:" lives in memory, so Chromium writes none of it to disk.
    const ownSession = session.fromPartition(`workspace-${entry.id}`);
    lockDownSession(ownSession);
    serveApp(ownSession, (request) => this.#proxy(request));

    this.id = entry.id;
    this.kind = entry.kind;
    this.name = entry.name;
    const folder = workspaceFolder(dataFolder, entry.id);
    this.folder = folder;
    this.windows = new WorkspaceWindows({
      session: ownSession,
      folder,
      request: (path, init?: RequestInit) => this.request(path, init),
    });
    if (entry.kind === 'team') {
      this.team = new TeamPortal({
        address: entry.address,
        folder,
        network: outside.network,
        windows: this.windows,
        onSignedIn: () => this.#watcher.restart(),
      });
    }
    this.portal =
      this.team ??
      new PortalSupervisor(
        folder,
        () => this.windows.portalChanged('all'),
        entry.kind === 'local' ? outside : undefined,
      );
    this.#watcher = new ChangeWatcher({
      readLog: async (since) => this.portal.isStarted && this.request(`/v0/changes?since=${since}`),
      onChange: (changed) => this.windows.portalChanged(changed),
      pollMs: this.team ? POLL_MS.team : POLL_MS.own,
    });
  }

  /** A team workspace's cache and outbox. They open once the keychain has given its key. */
  get offline(): Promise<OfflineLayer> | undefined {
    return this.team?.offline;
  }

  /** The log's first reading refetches every window's data, so it is best done before they ask. */
  followChanges(): void {
    this.#watcher.checkNow();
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
    if (response.status >= 500) this.#logFailure(request, response);
    return response;
  }

  /** Only the route's first word, since the rest may name an indicator or hold a token. */
  #logFailure({ method, url }: Request, { status }: Response): void {
    const area = /^\/api\/(?:v0\/)?([a-z_-]+)/.exec(new URL(url).pathname)?.[1] ?? '';
    log({ event: 'api-failed', workspace: this.kind, method, area, status });
  }
}
