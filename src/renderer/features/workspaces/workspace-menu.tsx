import { Button, Menu, MenuDivider, MenuItem } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useSwitchWorkspace, workspacesQuery } from '#renderer/api/workspaces.ts';
import { Popover } from '#renderer/ui/popover.tsx';
import { showError } from '#renderer/ui/toasts.ts';
import { AddPortalDialog } from './add-portal-dialog.tsx';
import { RemoveWorkspace } from './leave-workspace.tsx';
import { RenameDialog } from './rename-dialog.tsx';
import { WORKSPACE_ICONS } from './workspace-icons.ts';
import styles from './workspaces.module.css';

export function WorkspaceMenu(): ReactNode {
  const workspaces = useQuery(workspacesQuery).data;
  const change = useSwitchWorkspace(showError);
  const [dialog, setDialog] = useState<'add' | 'rename' | 'remove'>();
  if (!workspaces) return null;

  const { current, entries } = workspaces;
  const team = current.kind === 'team' ? current : undefined;
  const close = (): void => setDialog(undefined);
  const menu = (
    <Menu>
      {entries.map((entry) => (
        <MenuItem
          key={entry.id}
          icon={WORKSPACE_ICONS[entry.kind]}
          text={entry.name}
          htmlTitle={entry.kind === 'team' ? entry.address : undefined}
          active={entry.id === current.id}
          onClick={() => change.mutate(entry.id)}
        />
      ))}
      <MenuDivider />
      <MenuItem icon="plus" text="Add a team portal…" onClick={() => setDialog('add')} />
      {team && (
        <>
          <MenuItem icon="edit" text="Rename this workspace…" onClick={() => setDialog('rename')} />
          {!team.isPreset && (
            <MenuItem
              icon="trash"
              text="Remove this workspace…"
              onClick={() => setDialog('remove')}
            />
          )}
        </>
      )}
    </Menu>
  );
  return (
    <>
      <Popover content={menu} placement="bottom-end">
        <Button
          ellipsizeText
          className={styles.current}
          variant="minimal"
          icon={WORKSPACE_ICONS[current.kind]}
          text={current.name}
          endIcon="caret-down"
          title="Workspace"
          loading={change.isPending}
        />
      </Popover>
      {dialog === 'add' && <AddPortalDialog onClose={close} />}
      {dialog === 'rename' && team && <RenameDialog team={team} onClose={close} />}
      {dialog === 'remove' && team && <RemoveWorkspace team={team} onClose={close} />}
    </>
  );
}
