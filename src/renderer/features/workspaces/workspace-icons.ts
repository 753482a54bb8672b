import type { IconName } from '@blueprintjs/core';
import type { WorkspaceKind } from '#shared/ipc/workspaces.ts';

export const WORKSPACE_ICONS: Record<WorkspaceKind, IconName> = {
  local: 'desktop',
  sample: 'lab-test',
  team: 'people',
};
