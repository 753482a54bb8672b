// `npm run screenshots` remakes the pictures in docs/images from the sample workspace.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { prepareDesktop } from '../../build/setup/desktop-runtime.js';
import { Desktop } from '../e2e/support/desktop.ts';
import { projectRoot } from '../support/real-data.ts';

process.env.ELECTRON_EXEC_PATH = await prepareDesktop();
const dataFolder = mkdtempSync(path.join(tmpdir(), 'watchfloor-'));
const desktop = await Desktop.launch({ dataFolder, env: { WATCHFLOOR_DB_KEY: 'screenshots' } });
try {
  await desktop.openSample();
  const { page } = desktop;
  await desktop.resize(1360, 820);
  await desktop.setTheme('dark');
  await page.getByRole('option', { name: 'EdgeGate VPN Authentication Bypass' }).click();
  await page.getByRole('heading', { name: 'EdgeGate VPN Authentication Bypass' }).waitFor();
  await page.screenshot({
    path: path.join(projectRoot, 'docs/images/queue.png'),
    animations: 'disabled',
  });
} finally {
  await desktop.close();
  rmSync(dataFolder, { recursive: true, force: true });
}
