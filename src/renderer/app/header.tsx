import { Button, Tag } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { desktopQuery } from '#renderer/api/desktop.ts';
import { RestartButton } from '#renderer/features/about/restart-button.tsx';
import { ImportsMenu } from '#renderer/features/imports/imports-menu.tsx';
import { NotificationMenu } from '#renderer/features/notifications/notification-menu.tsx';
import { ConnectionState } from '#renderer/features/offline/connection-state.tsx';
import { HeaderSearch } from '#renderer/features/search/header-search.tsx';
import { WindowsMenu } from '#renderer/features/windows/windows-menu.tsx';
import { WorkspaceMenu } from '#renderer/features/workspaces/workspace-menu.tsx';
import { AccountMenu } from './account-menu.tsx';
import { Credits } from './credits.tsx';
import styles from './shell.module.css';

export function Header(): ReactElement {
  const { data: desktop } = useQuery(desktopQuery);
  return (
    <header className={styles.header}>
      <span className={styles.brand}>Watchfloor</span>
      <HistoryButtons />
      <HeaderSearch />
      <span className={styles.spacer} />
      {desktop?.keySource === 'none' && (
        <Link to="/settings/storage" className={styles.warning}>
          <Tag minimal intent="warning" icon="unlock">
            {desktop.workspace === 'team' ? 'No keychain' : 'Not encrypted'}
          </Tag>
        </Link>
      )}
      <RestartButton />
      <Credits />
      <ConnectionState />
      <ImportsMenu />
      <WindowsMenu />
      <NotificationMenu />
      <WorkspaceMenu />
      <AccountMenu />
    </header>
  );
}

/** Apart from the header, because `useNavigate` renders at every change of address. */
function HistoryButtons(): ReactElement {
  const navigate = useNavigate();
  return (
    <>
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
    </>
  );
}
