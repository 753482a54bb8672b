import { Button, Menu, MenuItem, PopoverNext, Tag, type IconName } from '@blueprintjs/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { askDesktop, desktopQuery } from '#renderer/api/desktop.ts';
import { ImportsMenu } from '#renderer/features/imports/imports-menu.tsx';
import { HeaderSearch } from '#renderer/features/search/header-search.tsx';
import { showError } from '#renderer/ui/toasts.ts';
import { workspaceKindSchema, type WorkspaceKind } from '#shared/ipc.ts';
import styles from './shell.module.css';

const WORKSPACES: Record<WorkspaceKind, { text: string; icon: IconName }> = {
  local: { text: 'This computer', icon: 'desktop' },
  sample: { text: 'Sample', icon: 'lab-test' },
};

export function Header(): ReactElement {
  const navigate = useNavigate();
  const { data: desktop } = useQuery(desktopQuery);
  return (
    <header className={styles.header}>
      <span className={styles.brand}>Watchfloor</span>
      <Button
        variant="minimal"
        icon="arrow-left"
        aria-label="Back"
        title="Back"
        onClick={() => void navigate(-1)}
      />
      <Button
        variant="minimal"
        icon="arrow-right"
        aria-label="Forward"
        title="Forward"
        onClick={() => void navigate(1)}
      />
      <HeaderSearch />
      <span className={styles.spacer} />
      {desktop?.keySource === 'none' && (
        <Link to="/settings/desktop" className={styles.warning}>
          <Tag minimal intent="warning" icon="unlock">
            Not encrypted
          </Tag>
        </Link>
      )}
      <ImportsMenu />
      {desktop && <WorkspaceMenu current={desktop.workspace} />}
    </header>
  );
}

function WorkspaceMenu({ current }: { current: WorkspaceKind }): ReactElement {
  const change = useMutation({
    mutationFn: (kind: WorkspaceKind) => askDesktop('workspace:switch', kind),
    onError: showError,
  });
  const menu = (
    <Menu>
      {workspaceKindSchema.options.map((kind) => (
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
