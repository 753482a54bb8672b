import { defineConfig } from '@playwright/test';
import endToEnd from '../../playwright.config.ts';

export default defineConfig({
  expect: endToEnd.expect,
  reporter: 'list',
  tsconfig: '../../build/tsconfig.base.json',
  // The runner empties this folder, and the tour's pictures must outlast a partial retake.
  outputDir: '../../test-results/screenshots',
  workers: 1,
  timeout: 3_600_000,
  projects: [
    { name: 'manual', testMatch: 'manual-pictures.ts' },
    { name: 'tour', testMatch: '*-tour.ts' },
  ],
});
