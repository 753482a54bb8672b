import { randomBytes } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { workspaceFolder } from '#disk/data-folder.ts';
import { unlockWorkspace } from '#keychain/unlock-workspace.ts';
import { prepareDesktop } from '../../build/setup/desktop-runtime.js';
import { Desktop } from '../e2e/support/desktop.ts';
import { projectRoot } from '../support/real-data.ts';
import { seedAlerts } from '../support/seed-alerts.ts';
import { PlainLaunch } from './plain-launch.ts';

export const ALERT_COUNT = 100_000;
export const TICKET = 'article[aria-label=Ticket] section[aria-label=Indicators] code';
export const FIRST_ROW = '[aria-label=Alerts] [aria-posinset="1"] [dir=auto]';
const QUEUE = 'incidentmanagement';

export interface DesktopOptions {
  /**
   * A workspace to use in place of a new one: a folder that `unlockWorkspace` made, and its
   * `WATCHFLOOR_DB_KEY`. It needs open alerts with indicators, and parts may read or resolve some.
   */
  workspace?: { folder: string; key: string };
  isTenth?: boolean;
}

export interface Seeded {
  electron: string;
  dataFolder: string;
  key: string;
}

/** Runs `work` with a data folder whose workspace is encrypted and full of alerts. */
export async function withSeededFolder<Result>(
  { workspace, isTenth }: DesktopOptions,
  work: (seeded: Seeded) => Promise<Result>,
) {
  const electron = await prepareDesktop();
  const key = workspace?.key ?? `raw:${randomBytes(32).toString('hex')}`;
  Object.assign(process.env, { ELECTRON_EXEC_PATH: electron, WATCHFLOOR_DB_KEY: key });
  const dataFolder = mkdtempSync(path.join(tmpdir(), 'watchfloor-'));
  try {
    const folder = workspaceFolder(dataFolder, 'local');
    if (workspace) {
      mkdirSync(path.dirname(folder));
      symlinkSync(path.resolve(workspace.folder), folder, 'junction');
    } else {
      const { database } = await unlockWorkspace(folder, { createInKeychain: false });
      await seedAlerts(database, isTenth ? ALERT_COUNT / 10 : ALERT_COUNT);
    }
    return await work({ electron, dataFolder, key });
  } finally {
    rmSync(dataFolder, { recursive: true, force: true });
  }
}

/** Runs `work` in the real app under Playwright, open at the queue. */
export function withSeededDesktop<Result>(
  options: DesktopOptions,
  work: (desktop: Desktop) => Promise<Result>,
) {
  return withSeededFolder(options, async ({ dataFolder, key }) => {
    const env = { WATCHFLOOR_DB_KEY: key };
    const desktop = await Desktop.launch({ dataFolder, env, args: [`watchfloor://${QUEUE}`] });
    try {
      await desktop.page.getByRole('article', { name: 'Ticket' }).waitFor();
      return await work(desktop);
    } finally {
      await desktop.close();
    }
  });
}

/** Starts the real app at the queue, without Playwright. */
export function launchAtQueue({ electron, dataFolder }: Seeded) {
  return new PlainLaunch(electron, projectRoot, [`--data=${dataFolder}`, `watchfloor://${QUEUE}`]);
}
