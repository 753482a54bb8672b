import { setTimeout as sleep } from 'node:timers/promises';
import { unlockTeamWorkspace } from '#keychain/team-key.ts';
import type { KeySource } from '#shared/ipc.ts';
import { SIGN_IN_ENDED } from '#shared/ipc/workspaces.ts';
import type { PortalRequest } from '../local-portal/portal-connection.ts';
import { desktopHost } from '../offline/desktop-host.ts';
import { OfflineLayer } from '../offline/offline-layer.ts';
import type { WorkspaceWindows } from '../windows/workspace-windows.ts';
import type { Network } from './network.ts';
import { apiRequest, RemotePortal } from './remote-portal.ts';
import { SavedSignIn } from './saved-sign-in.ts';
import { SignInGate } from './sign-in-gate.ts';

/** Signing out does not wait longer than this for a portal that may be down. */
const LOGOUT_WAIT_MS = 2000;

export interface TeamSetup {
  address: string;
  folder: string;
  network: Network;
  windows: WorkspaceWindows;
  onSignedIn: () => void;
}

interface Unlocked {
  keySource: KeySource;
  gate: SignInGate<OfflineLayer>;
}

/** A team's portal, as one desktop sees it: a sign-in, then the offline layer, then the network. */
export class TeamPortal {
  readonly #remote: RemotePortal;
  readonly #windows: WorkspaceWindows;
  readonly #unlocked: Promise<Unlocked>;
  #gate: Unlocked['gate'] | undefined;
  #hasKey = false;

  constructor(setup: TeamSetup) {
    this.#remote = new RemotePortal(setup.address, setup.network);
    this.#windows = setup.windows;
    this.#unlocked = this.#unlock(setup);
  }

  get isStarted(): boolean {
    return this.#gate?.isSignedIn ?? false;
  }

  get offline(): Promise<OfflineLayer> {
    return this.#unlocked.then(({ gate }) => gate.layer);
  }

  /** With no key, the outbox is not on disk and ends with the app. */
  get unsentInMemory(): number {
    return this.#hasKey ? 0 : (this.#gate?.layer.unsentCount() ?? 0);
  }

  async keySource(): Promise<KeySource> {
    return (await this.#unlocked).keySource;
  }

  async fetch(request: PortalRequest): Promise<Response> {
    return (await this.#unlocked).gate.fetch(request);
  }

  /** Wipes the sign-in and what was kept for its account, whether or not the portal can be told. */
  async signOut(): Promise<void> {
    const { gate } = await this.#unlocked;
    const cookie = gate.forget();
    await gate.layer.wipe();
    this.#windows.portalChanged([SIGN_IN_ENDED]);
    this.#windows.forgetAccount();
    if (!cookie) return;
    const logout = this.#remote.fetch(apiRequest('POST', '/logout'), cookie).catch(() => undefined);
    await Promise.race([logout, sleep(LOGOUT_WAIT_MS)]);
  }

  /** With no gate yet, the keychain may be waiting on its prompt, and nothing is open. */
  async stop(): Promise<void> {
    await this.#gate?.layer.close();
  }

  async #unlock({ folder, windows, onSignedIn }: TeamSetup): Promise<Unlocked> {
    const { key, keySource } = await unlockTeamWorkspace(folder);
    this.#hasKey = Boolean(key);
    this.#gate = new SignInGate({
      portal: this.#remote,
      saved: new SavedSignIn(folder, key),
      createLayer: (remote) => new OfflineLayer(folder, key, desktopHost(remote, windows)),
      onSignedIn: () => {
        onSignedIn();
        windows.portalChanged('all');
      },
      onEnded: () => windows.portalChanged([SIGN_IN_ENDED]),
    });
    return { keySource, gate: this.#gate };
  }
}
