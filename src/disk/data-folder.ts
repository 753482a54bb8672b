import { homedir } from 'node:os';
import path from 'node:path';

/** Where the desktop keeps everything. The command line must find it without asking Electron. */
export function defaultDataFolder(): string {
  const { APPDATA, XDG_CONFIG_HOME } = process.env;
  const bases: Partial<Record<NodeJS.Platform, string>> = {
    win32: APPDATA || path.join(homedir(), 'AppData', 'Roaming'),
    darwin: path.join(homedir(), 'Library', 'Application Support'),
  };
  const base = bases[process.platform] ?? (XDG_CONFIG_HOME || path.join(homedir(), '.config'));
  return path.join(base, 'Watchfloor');
}

export function workspaceFolder(dataFolder: string, id: string): string {
  return path.join(dataFolder, 'workspaces', id);
}

/** The names inside a workspace's folder. */
export const WORKSPACE_FILES = {
  database: 'portal.db',
  marker: 'workspace.json',
  setAside: 'set-aside',
  /** The start of the name of a folder in which a restore is built. */
  incoming: 'incoming-',
};
