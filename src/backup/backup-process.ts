// The entry point of the utility process that does one backup or restore for the desktop.
import { messageOf } from '#shared/api-error.ts';
import type { BackupJob } from '#shared/backup.ts';
import type { Outcome } from '#shared/ipc.ts';
import { backUp } from './back-up.ts';
import { restore } from './restore.ts';
import { startAfresh } from './set-aside.ts';

interface MainPort {
  once(event: 'message', listener: (event: { data: BackupJob }) => void): void;
  postMessage(outcome: Outcome<unknown>): void;
}

const port: MainPort = Reflect.get(process, 'parentPort');

function run(job: BackupJob): Promise<unknown> {
  if (job.kind === 'back-up') return backUp(job);
  return job.kind === 'restore' ? restore(job) : startAfresh(job.folder);
}

port.once('message', ({ data: job }) => {
  run(job).then(
    (value) => port.postMessage({ value }),
    (error: unknown) => port.postMessage({ error: messageOf(error) }),
  );
});
