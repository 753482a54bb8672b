import { defineConfig } from 'vitest/config';
import { SlowFilesFirst } from './build/slow-files-first.ts';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    // Whatever a test starts, no collector reaches a real service.
    env: { WATCHFLOOR_MIRROR: 'none' },
    // These catch a hang. Speed is measured by the benchmark, never by a test.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    globalSetup: ['tests/support/announce-real-data.ts', 'tests/support/built-worker.ts'],
    // The default leaves one core idle, which on a two-core machine is half of it.
    maxWorkers: '100%',
    // Loading the portal again for each file would take longer than most files' tests.
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
    sequence: { sequencer: SlowFilesFirst },
  },
});
