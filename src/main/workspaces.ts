import type { WebContents } from 'electron';
import type { Preferences } from './preferences.ts';
import { fillSample } from './sample-workspace.ts';
import { Network } from './team/network.ts';
import { ProxyLogins } from './team/proxy-logins.ts';
import { WorkspaceList } from './workspace-list.ts';
import { Workspace } from './workspace.ts';

/** The workspaces opened since the app started. One is on screen; an import can outlast a switch. */
export class Workspaces {
  readonly list: WorkspaceList;
  readonly proxyLogins = new ProxyLogins((proxy) =>
    this.current.windows.tellMain('proxy:asked', proxy),
  );
  readonly #network = new Network(this.proxyLogins);
  readonly #dataFolder: string;
  readonly #preferences: Preferences;
  readonly #opened = new Map<string, Workspace>();

  constructor(dataFolder: string, preferences: Preferences) {
    this.#dataFolder = dataFolder;
    this.#preferences = preferences;
    this.list = new WorkspaceList(dataFolder);
  }

  get current(): Workspace {
    return this.#open(this.list.find(this.#preferences.values.workspace)?.id ?? 'local');
  }

  ownerOf(contents: WebContents): Workspace | undefined {
    return [...this.#opened.values()].find(({ windows }) => windows.owns(contents));
  }

  /** A window cannot change its workspace, so a new main window takes the old one's place. */
  async switchTo(id: string): Promise<Workspace> {
    const next = this.#open(id);
    if (next.kind === 'sample') await fillSample(next);
    const previous = this.current;
    if (next === previous) return next;
    this.#preferences.change({ workspace: next.kind });
    next.windows.showMain({ bounds: previous.windows.main?.getBounds() });
    previous.windows.closeAll();
    return next;
  }

  async closeAll(): Promise<void> {
    await Promise.all([...this.#opened.values()].map((workspace) => workspace.close()));
  }

  #open(id: string): Workspace {
    const entry = this.list.find(id);
    if (!entry) throw new Error('That workspace has been removed.');
    const workspace = this.#opened.get(id) ?? new Workspace(this.#dataFolder, entry, this.#network);
    this.#opened.set(id, workspace);
    return workspace;
  }
}
