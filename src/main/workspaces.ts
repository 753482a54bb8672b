import { rm } from 'node:fs/promises';
import type { BrowserWindow, WebContents } from 'electron';
import { forgetKey } from '#keychain/unlock-workspace.ts';
import { refusalOf, type Policy } from '#shared/policy.ts';
import type { Preferences } from './preferences.ts';
import { fillSample } from './sample-workspace.ts';
import { Network } from './team/network.ts';
import type { PortalLink } from './team/portal-link.ts';
import { ProxyLogins } from './team/proxy-logins.ts';
import { RemotePortal } from './team/remote-portal.ts';
import { mayDiscard } from './windows/unsaved-work.ts';
import { WorkspaceList } from './workspace-list.ts';
import { Workspace } from './workspace.ts';

/** The workspaces opened since the app started. One is on screen; an import can outlast a switch. */
export class Workspaces {
  readonly list: WorkspaceList;
  readonly proxyLogins = new ProxyLogins(() =>
    this.current.windows.tellMain('proxy:asked', undefined),
  );
  readonly #network = new Network(this.proxyLogins);
  readonly #dataFolder: string;
  readonly #preferences: Preferences;
  readonly #policy: Policy;
  readonly #opened = new Map<string, Workspace>();

  constructor(dataFolder: string, preferences: Preferences, policy: Policy) {
    this.#dataFolder = dataFolder;
    this.#preferences = preferences;
    this.#policy = policy;
    const preset = policy.team_portal;
    this.list = new WorkspaceList(dataFolder, preset?.address);
    if (preset && !this.list.findByAddress(preset.address)) {
      preferences.change({ workspace: this.list.add(preset).id });
    }
  }

  get opened(): Workspace[] {
    return [...this.#opened.values()];
  }

  get allWindows(): BrowserWindow[] {
    return this.opened.flatMap(({ windows }) => windows.all);
  }

  get current(): Workspace {
    return this.open(this.list.find(this.#preferences.values.workspace)?.id ?? 'local');
  }

  open(id: string): Workspace {
    const entry = this.list.get(id);
    const outside = { network: this.#network, refusal: refusalOf(this.#policy, 'collectors') };
    const workspace = this.#opened.get(id) ?? new Workspace(this.#dataFolder, entry, outside);
    this.#opened.set(id, workspace);
    return workspace;
  }

  ifOpen(id: string): Workspace | undefined {
    return this.#opened.get(id);
  }

  ownerOf(contents: WebContents): Workspace | undefined {
    return this.opened.find(({ windows }) => windows.owns(contents));
  }

  /** A window cannot change its workspace, so a new main window takes the old one's place. */
  async switchTo(id: string, route?: string): Promise<Workspace> {
    const next = this.open(id);
    if (next.kind === 'sample') await fillSample(next);
    const previous = this.current;
    if (next !== previous && !(await mayDiscard(previous.windows.all, `switch to ${next.name}`))) {
      throw new Error(`${next.name} was not opened, so that your unsaved work is kept.`);
    }
    this.#preferences.change({ workspace: id });
    this.proxyLogins.endQuiet();
    if (next === previous) {
      next.windows.showMain({ route });
    } else {
      next.windows.showMain({ route, bounds: previous.windows.main?.getBounds() });
      previous.windows.closeAll();
    }
    return next;
  }

  /** Opens a page of a team portal. A new portal is checked, and then becomes a workspace. */
  async join({ address, route }: PortalLink, name?: string): Promise<void> {
    if (!this.list.findByAddress(address)) {
      this.proxyLogins.endQuiet();
      await new RemotePortal(address, this.#network).check();
    }
    const { id } = this.list.findByAddress(address) ?? this.list.add({ address, name });
    await this.switchTo(id, route);
  }

  rename(id: string, name: string): void {
    this.list.rename(id, name);
    const opened = this.#opened.get(id);
    if (opened) opened.name = name;
  }

  /** Signs out, and deletes all that this computer keeps of a team workspace. */
  async remove(id: string): Promise<void> {
    this.list.checkRemovable(id);
    const workspace = this.open(id);
    if (workspace === this.current) await this.switchTo('local');
    this.list.remove(id);
    this.#opened.delete(id);
    await workspace.team?.signOut();
    await workspace.close();
    // A key that stays behind in a locked keychain opens nothing once the folder is gone.
    await forgetKey(workspace.folder).catch(() => undefined);
    await rm(workspace.folder, { recursive: true, force: true, maxRetries: 3 });
  }

  async closeAll(): Promise<void> {
    await Promise.all(this.opened.map((workspace) => workspace.close()));
  }
}
