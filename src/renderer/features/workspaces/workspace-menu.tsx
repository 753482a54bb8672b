import { Button, Menu, MenuItem, PopoverNext, type IconName } from '@blueprintjs/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { askDesktop, desktopQuery } from '#renderer/api/desktop.ts';
import { showError } from '#renderer/ui/toasts.ts';
import { ownWorkspaceSchema, type WorkspaceKind } from '#shared/ipc/workspaces.ts';

const WORKSPACES: Record<WorkspaceKind, { text: string; icon: IconName }> = {
  local: { text: 'This computer', icon: 'desktop' },
  sample: { text: 'Sample', icon: 'lab-test' },
  team: { text: 'Team portal', icon: 'people' },
};

export function WorkspaceMenu(): ReactElement {
  const current = useQuery(desktopQuery).data?.workspace ?? 'local';
  const change = useMutation({
    mutationFn: (kind: WorkspaceKind) => askDesktop('workspace:switch', kind),
    onError: showError,
  });
  const menu = (
    <Menu>
      {ownWorkspaceSchema.options.map((kind) => (
        <MenuItem
          key={kind}
          {...WORKSPACES[kind]}
          active={kind === current}
          onClick={() => change.mutate(kind)}
        />
      ))}
    </Menu>
  );
  return (
    <PopoverNext content={menu} placement="bottom-end">
      <Button
        {...WORKSPACES[current]}
        variant="minimal"
        endIcon="caret-down"
        title="Workspace"
        loading={change.isPending}
      />
    </PopoverNext>
  );
}
