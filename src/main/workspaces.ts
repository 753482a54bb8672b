import type { WebContents } from 'electron';
import type { WorkspaceKind } from '#shared/ipc/workspaces.ts';
import type { Preferences } from './preferences.ts';
import { fillSample } from './sample-workspace.ts';
import { Workspace } from './workspace.ts';

/** The workspaces opened since the app started. One is on screen; an import can outlast a switch. */
export class Workspaces {
  readonly #dataFolder: string;
  readonly #preferences: Preferences;
  readonly #opened = new Map<WorkspaceKind, Workspace>();

  constructor(dataFolder: string, preferences: Preferences) {
    this.#dataFolder = dataFolder;
    this.#preferences = preferences;
  }

  get current(): Workspace {
    return this.#open(this.#preferences.values.workspace);
  }

  ownerOf(contents: WebContents): Workspace | undefined {
    return [...this.#opened.values()].find(({ windows }) => windows.owns(contents));
  }

  /** A window cannot change its workspace, so a new main window takes the old one's place. */
  async switchTo(kind: WorkspaceKind): Promise<Workspace> {
    const next = this.#open(kind);
    if (kind === 'sample') await fillSample(next);
    const previous = this.current;
    if (next === previous) return next;
    this.#preferences.change({ workspace: kind });
    next.windows.showMain({ bounds: previous.windows.main?.getBounds() });
    previous.windows.closeAll();
    return next;
  }

  async closeAll(): Promise<void> {
    await Promise.all([...this.#opened.values()].map((workspace) => workspace.close()));
  }

  #open(kind: WorkspaceKind): Workspace {
    const workspace = this.#opened.get(kind) ?? new Workspace(this.#dataFolder, kind);
    this.#opened.set(kind, workspace);
    return workspace;
  }
}
