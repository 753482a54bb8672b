// A stored workspace is a folder here, named for the version that made it.
import { copyFileSync, cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { unlockWorkspace } from '#keychain/unlock-workspace.ts';
import { openPortal } from '#portal/portal.ts';
import { workerFile } from '../support/built-worker.ts';
import { TestPortal } from '../support/test-portal.ts';
import type { Recording } from './answers.ts';
import { writeCipherSamples } from './cipher-samples.ts';

export function storedFolder(version: string) {
  return path.join(import.meta.dirname, version);
}

export function storedVersions() {
  const entries = readdirSync(import.meta.dirname, { withFileTypes: true });
  return entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
}

export async function openWorkspace(folder: string) {
  const { database } = await unlockWorkspace(folder, { createInKeychain: false });
  return new TestPortal(await openPortal({ database, workerFile }), database);
}

export function store(workspace: string, recording: Recording, version: string) {
  const stored = (name: string) => path.join(storedFolder(version), name);
  mkdirSync(storedFolder(version));
  copyFileSync(path.join(workspace, 'workspace.json'), stored('workspace.json'));
  writeFileSync(stored('portal.db.gz'), gzipSync(readFileSync(path.join(workspace, 'portal.db'))));
  writeFileSync(stored('answers.json.gz'), gzipSync(JSON.stringify(recording, null, 2)));
  writeCipherSamples(storedFolder(version));
}

export function unpack(version: string, workspace: string): Recording {
  const stored = (name: string) => path.join(storedFolder(version), name);
  cpSync(storedFolder(version), workspace, { recursive: true });
  writeFileSync(
    path.join(workspace, 'portal.db'),
    gunzipSync(readFileSync(stored('portal.db.gz'))),
  );
  return JSON.parse(gunzipSync(readFileSync(stored('answers.json.gz'))).toString());
}
