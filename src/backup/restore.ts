import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { WORKSPACE_FILES } from '#disk/data-folder.ts';
import { endOfLog, skipLostChanges } from '#portal/store/change-log.ts';
import type { Database } from '#portal/store/database.ts';
import { migrate, MIGRATIONS, schemaVersion } from '#portal/store/migrations/migrate.ts';
import { areSignalsInCluster } from '#portal/store/signals/signal-home.ts';
import { sql } from '#portal/store/sql.ts';
import { disownTasks } from '#portal/store/tasks.ts';
import type { RestoreOrder, RestoreResult } from '#shared/backup.ts';
import { DAMAGED, isBackupFile, keyFromPassphrase, TOO_NEW, unpack } from './backup-file.ts';
import type { Label } from './backup-file.ts';
import { fitsKey, isSound, withDatabase } from './database-copy.ts';
import { failure } from './failure.ts';
import { replaceWorkspace, whileAlone } from './set-aside.ts';

const NOT_A_BACKUP = 'it is not a Watchfloor backup';

/** Builds and checks the new workspace beside the old one, which is touched only at the very end. */
export async function restore(order: RestoreOrder): Promise<RestoreResult> {
  const { file, folder, next } = order;
  const incoming = path.dirname(next.file);
  try {
    return await whileAlone(folder, async () => {
      await removeAbandonedRestores(folder, incoming);
      const label = await copyIn(file, next.file);
      await prepare(order, keyOf(order, label));
      return {
        file,
        created_at: label?.created_at ?? null,
        set_aside: replaceWorkspace(folder, incoming),
        encrypted: next.key !== null,
      };
    });
  } catch (error) {
    throw failure('restore', file, error);
  }
}

async function removeAbandonedRestores(folder: string, own: string): Promise<void> {
  for (const name of await readdir(folder)) {
    if (name.startsWith(WORKSPACE_FILES.incoming) && name !== path.basename(own)) {
      await rm(path.join(folder, name), { recursive: true, force: true });
    }
  }
}

/** A safety copy, or a workspace that was set aside, is a bare database and has no label. */
async function copyIn(file: string, databaseFile: string): Promise<Label | undefined> {
  if (await isBackupFile(file)) return unpack(file, databaseFile);
  for (const ending of existsSync(`${file}-wal`) ? ['', '-wal'] : ['']) {
    // Not copyFile, which would also copy a read-only file's mode.
    await pipeline(createReadStream(file + ending), createWriteStream(databaseFile + ending));
  }
  return undefined;
}

function keyOf({ passphrase, knownKeys, next }: RestoreOrder, label?: Label): string | null {
  const firstThatFits = (keys: (string | null)[], refusal: string): string | null => {
    const found = keys.find((key) => fitsKey({ file: next.file, key }));
    if (found === undefined) throw new Error(refusal);
    return found;
  };
  if (label?.protection === 'passphrase') {
    if (passphrase === undefined) throw new Error('it needs its passphrase');
    return firstThatFits([keyFromPassphrase(passphrase, label)], 'the passphrase is wrong');
  }
  // The passphrase may be an earlier WATCHFLOOR_DB_KEY.
  const keys = [...knownKeys, ...(passphrase === undefined ? [] : [passphrase]), null];
  const refusal = label
    ? 'it has no passphrase, and is encrypted with a key that this workspace does not have'
    : `${NOT_A_BACKUP}, or a database that this workspace's key opens`;
  return firstThatFits(keys, refusal);
}

async function prepare({ next }: RestoreOrder, key: string | null): Promise<void> {
  await withDatabase({ file: next.file, key }, (db) => {
    assertUsable(db);
    if (key !== next.key) db.changeKey(next.key);
  });
  await withDatabase(next, async (db) => {
    await migrate(db);
    await db.write(() => {
      skipLostChanges(db);
      disownTasks(db);
      if (areSignalsInCluster(db)) skipLostSignalNumbers(db);
    });
  });
}

/** The cluster was not restored, and still holds the numbers given out since the backup. */
function skipLostSignalNumbers(db: Database): void {
  db.run(sql`UPDATE signal_sequence SET latest = max(latest, ${endOfLog(db)})`);
}

function assertUsable(db: Database): void {
  const isOurs = db.get(sql`SELECT 1 FROM sqlite_schema WHERE name = 'signal_sequence'`);
  if (!isOurs) throw new Error(NOT_A_BACKUP);
  if (schemaVersion(db) > MIGRATIONS.length) throw new Error(TOO_NEW);
  if (!isSound(db)) throw new Error(DAMAGED);
}
