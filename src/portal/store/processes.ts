import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { textOf } from '#shared/properties.ts';

export const NO_PROCESS = 0;
const GONE: unknown[] = ['ESRCH', 'ENOENT'];

/** An id alone does not name a process: in a container, every start gets the same one. */
export interface ProcessName {
  processId: number;
  mark: string | null;
}

export const THIS_PROCESS = { processId: process.pid, mark: randomUUID() };

/** Whether the process that left some unfinished work may still finish it. */
export function isRunning({ processId, mark }: ProcessName): boolean {
  if (processId === THIS_PROCESS.processId) return mark === THIS_PROCESS.mark;
  if (processId === NO_PROCESS) return false;
  try {
    return process.kill(processId, 0) && !isZombie(processId);
  } catch (error) {
    // Any other failure, such as a lack of rights or of file handles, says nothing of its end.
    return !GONE.includes(textOf(error, 'code'));
  }
}

/** In a container with no init process, an orphan that has ended keeps its id for good. */
function isZombie(processId: number): boolean {
  if (process.platform !== 'linux') return false;
  const status = `/proc/${processId}/status`;
  return existsSync(status) && /^State:\s+Z/m.test(readFileSync(status, 'utf8'));
}
