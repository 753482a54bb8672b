import { unlockTeamWorkspace, type TeamKey } from '#keychain/team-key.ts';
import type { KeySource } from '#shared/ipc.ts';
import type { PortalRequest } from '../local-portal/portal-connection.ts';
import type { WorkspaceWindows } from '../windows/workspace-windows.ts';
import type { Network } from './network.ts';
import { RemotePortal } from './remote-portal.ts';

export interface TeamSetup {
  address: string;
  folder: string;
  network: Network;
  windows: WorkspaceWindows;
  onSignedIn: () => void;
}

/** A team's portal, as one desktop sees it. */
export class TeamPortal {
  readonly isStarted = true;
  readonly #remote: RemotePortal;
  readonly #key: Promise<TeamKey>;

  constructor({ address, folder, network }: TeamSetup) {
    this.#remote = new RemotePortal(address, network);
    this.#key = unlockTeamWorkspace(folder);
  }

  async keySource(): Promise<KeySource> {
    return (await this.#key).keySource;
  }

  fetch(request: PortalRequest): Promise<Response> {
    return this.#remote.fetch(request);
  }

  async stop(): Promise<void> {}
}
