import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import { thirdPartyNotices } from './build/notices/bundled-packages.ts';
import { startChunks } from './build/start-chunks.ts';
import { usedIcons } from './build/used-icons.ts';

const notices = thirdPartyNotices();

export default defineConfig({
  // Everything that runs on Node is one build, so that its entry points share their chunks.
  main: {
    plugins: [notices],
    build: {
      rollupOptions: {
        input: {
          desktop: 'src/main/start.ts',
          cli: 'src/cli/command-line.ts',
          'backup-process': 'src/backup/backup-process.ts',
          'portal-process': 'src/portal/portal-process.ts',
          'portal-worker': 'src/portal/work/worker.ts',
        },
        preserveEntrySignatures: 'exports-only',
        // Beside the entry points, so that any chunk finds the worker next to its own URL.
        output: { chunkFileNames: '[name]-[hash].js', codeSplitting: { groups: startChunks() } },
      },
    },
  },
  preload: {
    plugins: [notices],
    build: {
      // A sandboxed preload script cannot be a module.
      rollupOptions: { input: 'src/preload/bridge.ts', output: { format: 'cjs' } },
    },
  },
  renderer: {
    plugins: [react(), usedIcons(), notices],
    build: {
      minify: true,
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 2000,
      // Every file passes through the main process, so all that a window starts with is one file.
      rollupOptions: {
        output: { codeSplitting: { groups: [{ name: 'start', tags: ['$initial'] }] } },
      },
    },
    // electron-vite writes relative asset paths, which would break on every nested route.
    experimental: { renderBuiltUrl: (file) => `/${file}` },
  },
});
