// `npm run store-workspace` adds this version's workspace, which every later version must open.
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import ensureBundle from '../support/built-worker.ts';
import { record } from './answers.ts';
import { fillWorkspace } from './fill-workspace.ts';
import { openWorkspace, store, storedFolder } from './stored-folder.ts';

const { version } = manifest;
if (existsSync(storedFolder(version))) {
  console.error(`Version ${version} has its workspace, and a stored one is never made again.`);
  process.exit(1);
}

// With a key in the environment, the workspace would be encrypted.
delete process.env.WATCHFLOOR_DB_KEY;
await ensureBundle();
const folder = mkdtempSync(path.join(tmpdir(), 'watchfloor-'));
try {
  const portal = await openWorkspace(folder);
  const recording = await fillWorkspace(portal)
    .then(() => record(portal))
    .finally(() => portal.portal.close());
  store(folder, recording, version);
  console.log(`Commit ${path.relative('', storedFolder(version))}.`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
