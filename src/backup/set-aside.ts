import { existsSync, mkdirSync, renameSync } from 'node:fs';
import path from 'node:path';
import { WORKSPACE_FILES } from '#disk/data-folder.ts';
import { lockForReplacing } from '#portal/store/workspace-lock.ts';
import type { SetAside } from '#shared/backup.ts';
import { failure } from './failure.ts';

const { database, marker, setAside } = WORKSPACE_FILES;
/** A workspace is these files together. */
const FILES = [marker, database, `${database}-wal`, `${database}-shm`];

type Move = [from: string, to: string];

/** Sets a workspace aside, so that the next start makes an empty one. */
export async function startAfresh(folder: string): Promise<SetAside> {
  try {
    return await whileAlone(folder, async () => ({ set_aside: replaceWorkspace(folder) }));
  } catch (error) {
    throw failure('start afresh in', folder, error);
  }
}

/** Refuses if the workspace is open anywhere, and keeps it from being opened during the work. */
export async function whileAlone<Result>(
  folder: string,
  work: () => Promise<Result>,
): Promise<Result> {
  const release = lockForReplacing(path.join(folder, database));
  return work().finally(release);
}

/** Moves a workspace's files to a folder of their own, which it returns, and a successor's in. */
export function replaceWorkspace(folder: string, successor?: string): string | null {
  const stamp = new Date().toISOString().replaceAll(':', '-');
  const aside = path.join(folder, setAside, stamp);
  const outgoing = movesBetween(folder, aside);
  if (outgoing.length > 0) mkdirSync(aside, { recursive: true, mode: 0o700 });
  moveAllOrNone([...outgoing, ...(successor ? movesBetween(successor, folder) : [])]);
  return outgoing.length > 0 ? aside : null;
}

function movesBetween(from: string, to: string): Move[] {
  const moves = FILES.map((name): Move => [path.join(from, name), path.join(to, name)]);
  return moves.filter(([source]) => existsSync(source));
}

function moveAllOrNone(moves: Move[]): void {
  for (const [index, [from, to]] of moves.entries()) {
    try {
      renameSync(from, to);
    } catch (error) {
      for (const [origin, moved] of moves.slice(0, index).toReversed()) renameSync(moved, origin);
      throw error;
    }
  }
}
