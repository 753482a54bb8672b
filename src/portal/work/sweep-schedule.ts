import { HOUR_MS } from '#shared/durations.ts';
import type { Database } from '../store/database.ts';
import { isSweepDue } from '../store/retention.ts';
import { COMMON } from '../store/scope.ts';
import type { TaskQueue } from './task-queue.ts';

const CHECK_EVERY_MS = HOUR_MS;

export async function sweepIfDue(db: Database, tasks: TaskQueue): Promise<void> {
  if (isSweepDue(db)) await tasks.add({ kind: 'retention', owner: COMMON });
}

/** Looks now and every hour. Resolves to the function that stops it. */
export async function scheduleSweeps(db: Database, tasks: TaskQueue): Promise<() => void> {
  // A full disk must not keep the workspace from being read.
  const check = (): Promise<void> => sweepIfDue(db, tasks).catch(console.error);
  await check();
  const timer = setInterval(() => void check(), CHECK_EVERY_MS).unref();
  return () => clearInterval(timer);
}
