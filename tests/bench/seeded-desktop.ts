import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { workspaceFolder } from '#disk/data-folder.ts';
import { unlockWorkspace } from '#keychain/unlock-workspace.ts';
import { prepareDesktop } from '../../build/setup/desktop-runtime.js';
import { Desktop } from '../e2e/support/desktop.ts';
import { seedAlerts } from '../support/seed-alerts.ts';

export const ALERT_COUNT = 100_000;

/** Runs `work` in the real app, open at the queue of an encrypted workspace full of alerts. */
export async function withSeededDesktop<Result>(
  work: (desktop: Desktop, firstAlertId: number) => Promise<Result>,
) {
  process.env.ELECTRON_EXEC_PATH = await prepareDesktop();
  const env = { WATCHFLOOR_DB_KEY: `raw:${randomBytes(32).toString('hex')}` };
  Object.assign(process.env, env);
  const dataFolder = mkdtempSync(path.join(tmpdir(), 'watchfloor-'));
  let desktop: Desktop | undefined;
  try {
    const folder = workspaceFolder(dataFolder, 'local');
    const { database } = await unlockWorkspace(folder, { createInKeychain: false });
    const firstAlertId = await seedAlerts(database, ALERT_COUNT);
    desktop = await Desktop.launch({ dataFolder, env });
    await desktop.page.getByRole('main').waitFor();
    await desktop.goTo('/incidentmanagement');
    await desktop.page.getByRole('article', { name: 'Ticket' }).waitFor();
    return await work(desktop, firstAlertId);
  } finally {
    await desktop?.close();
    rmSync(dataFolder, { recursive: true, force: true });
  }
}
