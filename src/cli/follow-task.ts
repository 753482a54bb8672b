import { setTimeout as sleep } from 'node:timers/promises';
import { bodyOf } from '#shared/api-error.ts';
import { isActive, taskSchema, type Task } from '#shared/api/tasks.ts';
import type { Send } from './local-portal.ts';
import { progressLine } from './output.ts';

const POLL_MS = 50;

/** Shows a task's progress until it ends. Ctrl+C cancels it cleanly. */
export async function follow(send: Send, queued: Task): Promise<Task> {
  const path = `/v0/metis/tasks/${queued.id}`;
  const cancel = (): void => void send(`${path}/cancel`, { method: 'POST' });
  const progress = progressLine();
  process.on('SIGINT', cancel);
  let task = queued;
  while (isActive(task)) {
    progress.show(`${Math.round(task.progress * 100)}% ${task.step ?? task.name}`);
    await sleep(POLL_MS);
    task = await taskIn(await send(path));
  }
  process.off('SIGINT', cancel);
  progress.clear();
  return task;
}

export async function taskIn(response: Response): Promise<Task> {
  return taskSchema.parse(await bodyOf(response));
}
