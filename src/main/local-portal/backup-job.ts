import { utilityProcess } from 'electron';
import type { z } from 'zod';
import type { BackupJob } from '#shared/backup.ts';
import type { Outcome } from '#shared/ipc.ts';
import { BUNDLE } from '../bundle-paths.ts';

/** It has its own process, so that the portal keeps answering, and need not be able to start. */
export async function runBackupJob<Result>(
  job: BackupJob,
  schema: z.ZodType<Result>,
): Promise<Result> {
  const child = utilityProcess.fork(BUNDLE.backupProcess, [], { serviceName: 'Watchfloor backup' });
  const outcome = await new Promise<Outcome<unknown>>((resolve) => {
    child.once('message', resolve);
    child.once('exit', () => resolve({ error: 'It stopped before it had finished. Try again.' }));
    // Keys and the passphrase go by message, which no other program sees.
    child.postMessage(job);
  });
  child.kill();
  if ('error' in outcome) throw new Error(outcome.error);
  return schema.parse(outcome.value);
}
