import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { test as base, expect, type Page } from '@playwright/test';
import { startVirtualDisplay } from '../../../build/setup/desktop-runtime.js';
import { Desktop, type LaunchOptions } from './desktop.ts';
import { startKeychain, type Keychain } from './keychain.ts';

interface Fixtures {
  scratch: string;
  dataFolder: string;
  keychain: Keychain;
  /** Starts the app on this test's data folder. A console error in any window fails the test. */
  launch: (options?: Partial<LaunchOptions>) => Promise<Desktop>;
  /** Saves a screenshot under test-results/, for a person to look at. CI has nobody. */
  photograph: (page: Page, name: string) => Promise<void>;
}

/** With no graphics card, drawing a dialog's fade costs more than all that a test does in it. */
async function reduceMotion({ app }: Desktop) {
  const reduce = (page: Page) =>
    page.emulateMedia({ reducedMotion: 'reduce' }).catch(() => {
      // The window has closed.
    });
  app.on('window', reduce);
  await Promise.all(app.windows().map(reduce));
}

export const test = base.extend<Fixtures, { display: void }>({
  display: [
    async ({}, use) => {
      const isVirtual = process.env.WATCHFLOOR_TEST_DISPLAYS === 'virtual';
      if (isVirtual) process.env.DISPLAY = await startVirtualDisplay();
      await use();
    },
    { scope: 'worker', auto: true },
  ],

  async scratch({}, use) {
    const folder = mkdtempSync(path.join(tmpdir(), 'watchfloor-'));
    await use(folder);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  },

  dataFolder: ({ scratch }, use) => use(path.join(scratch, 'data')),

  async keychain({ scratch }, use) {
    const keychain = await startKeychain(path.join(scratch, 'keyring'));
    await use(keychain);
    keychain.stop();
  },

  async launch({ dataFolder, keychain }, use) {
    const launched: Desktop[] = [];
    await use(async (options) => {
      const desktop = await Desktop.launch({ dataFolder, env: keychain.env, ...options });
      launched.push(desktop);
      await reduceMotion(desktop);
      return desktop;
    });
    for (const desktop of launched) await desktop.close();
    expect([...new Set(launched.flatMap(({ errors }) => errors))]).toEqual([]);
  },

  async photograph({}, use, testInfo) {
    await use(async (page, name) => {
      if (process.env.CI) return;
      await page.screenshot({ path: testInfo.outputPath(`${name}.png`), animations: 'disabled' });
    });
  },
});

export { expect };
