import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '*.spec.ts',
  // The type checker's own file maps better-sqlite3 to its types, which cannot be run.
  tsconfig: 'build/tsconfig.base.json',
  // Windows on one display take the focus from one another, so each worker needs its own.
  // A third fills the time that the others spend waiting, even on two cores.
  workers: process.env.WATCHFLOOR_TEST_DISPLAYS === 'virtual' ? 3 : 1,
  timeout: 300_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  globalSetup: './tests/support/announce-real-data.ts',
});
