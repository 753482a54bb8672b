import { pageOf } from '#shared/api/basics.ts';
import { isActive, taskSchema } from '#shared/api/tasks.ts';
import { countOf, unique } from '#shared/words.ts';
import { unsavedIn } from './windows/unsaved-work.ts';
import type { Workspace } from './workspace.ts';
import type { Workspaces } from './workspaces.ts';

/** The titles of all that a restart would interrupt or lose. */
export async function workInHand(workspaces: Workspaces): Promise<string[]> {
  const imports = await Promise.all(workspaces.opened.map(runningImports));
  // After the wait, so that what was typed during it counts.
  const drafts = unsavedIn(workspaces.allWindows).map(({ title }) => title);
  return unique([...drafts, ...imports.flat(), ...changesOnlyInMemory(workspaces)]);
}

/** An outbox on disk is sent after the next start. With no keychain there is none on disk. */
export function changesOnlyInMemory(workspaces: Workspaces): string[] {
  return workspaces.opened.flatMap(({ name, team }) => {
    const count = team?.unsentInMemory ?? 0;
    return count > 0 ? [`${countOf(count, 'unsent change')} for ${name}`] : [];
  });
}

/** A team portal's imports go on without this computer, and a collector's run is taken up again. */
async function runningImports(workspace: Workspace): Promise<string[]> {
  if (workspace.team || !workspace.portal.isStarted) return [];
  // A workspace that cannot answer may be waiting for this very update.
  const reply = await workspace.request('/v0/metis/tasks?length=100').catch(() => undefined);
  const tasks = pageOf(taskSchema).safeParse(reply).data?.data ?? [];
  return tasks
    .filter((task) => task.kind === 'import' && isActive(task))
    .map(({ name }) => `Import of ${name}`);
}
