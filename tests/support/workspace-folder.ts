import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { backUp } from '#backup/back-up.ts';
import { restore } from '#backup/restore.ts';
import { withRestoreKeys } from '#keychain/restore-keys.ts';
import { unlockWorkspace } from '#keychain/unlock-workspace.ts';
import { openPortal } from '#portal/portal.ts';
import { workerFile } from './built-worker.ts';
import { scratchFolder } from './scratch-folder.ts';
import { TestPortal } from './test-portal.ts';

const NO_KEYCHAIN = { createInKeychain: false };
const NOBODY = 65_534;

export const rawKey = (pair: string) => `raw:${pair.repeat(32)}`;

/** A workspace's folder on a machine whose WATCHFLOOR_DB_KEY is `key`. */
export class WorkspaceFolder {
  readonly path = scratchFolder();
  readonly databaseFile = path.join(this.path, 'portal.db');
  key: string;

  constructor(key = rawKey('ab')) {
    this.key = key;
    onTestFinished(() => void vi.unstubAllEnvs());
  }

  async unlock() {
    vi.stubEnv('WATCHFLOOR_DB_KEY', this.key);
    return (await unlockWorkspace(this.path, NO_KEYCHAIN)).database;
  }

  async open() {
    const database = await this.unlock();
    const portal = new TestPortal(await openPortal({ database, workerFile }), database);
    onTestFinished(() => portal.portal.close());
    return portal;
  }

  /** Opens it for one piece of work. */
  async use<Result>(work: (portal: TestPortal) => Promise<Result>) {
    const portal = await this.open();
    return work(portal).finally(() => portal.portal.close());
  }

  raise(name: string) {
    return this.use((portal) => portal.call('POST', 'issue/incidents', { name }));
  }

  alerts() {
    return this.use((portal) => portal.names('issue/incidents', '', { sort: 'id' }));
  }

  async backUp(passphrase?: string, file = path.join(scratchFolder(), 'monday.backup')) {
    await backUp({ database: await this.unlock(), file, passphrase });
    return file;
  }

  restore(file: string, passphrase?: string) {
    vi.stubEnv('WATCHFLOOR_DB_KEY', this.key);
    return withRestoreKeys(this.path, NO_KEYCHAIN, (keys) =>
      restore({ ...keys, file, passphrase }),
    );
  }

  /** Every name in it, and the database's bytes. */
  snapshot() {
    return [readdirSync(this.path, { recursive: true }), readFileSync(this.databaseFile, 'hex')];
  }
}

/** Root may write anywhere, so it does the work as an ordinary user. */
export async function whileReadOnly<Result>(folder: string, work: () => Promise<Result>) {
  const isRoot = process.geteuid?.() === 0;
  chmodSync(folder, 0o555);
  if (isRoot) process.seteuid?.(NOBODY);
  try {
    return await work();
  } finally {
    if (isRoot) process.seteuid?.(0);
    chmodSync(folder, 0o700);
  }
}
