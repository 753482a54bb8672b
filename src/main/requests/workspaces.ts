import type { WORKSPACE_REQUESTS } from '#shared/ipc/workspaces.ts';
import type { Workspaces } from '../workspaces.ts';
import type { Answers } from './sender.ts';

export function workspaceAnswers(workspaces: Workspaces): Answers<typeof WORKSPACE_REQUESTS> {
  return {
    'workspace:switch': async (kind) => {
      await workspaces.switchTo(kind);
    },
  };
}
