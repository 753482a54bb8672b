import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Navigate, Outlet } from 'react-router-dom';
import { precheckInfoQuery } from '#renderer/api/sign-in.ts';
import { workspacesQuery } from '#renderer/api/workspaces.ts';
import { ProxyPrompt } from '#renderer/features/workspaces/proxy-prompt.tsx';
import { WorkspaceMenu } from '#renderer/features/workspaces/workspace-menu.tsx';
import { Loaded } from '#renderer/ui/load-states.tsx';
import { EnvironmentBanner } from './environment-banner.tsx';
import styles from './public-frame.module.css';
import shell from './shell.module.css';

/** Around the pages that need no account. Only a team portal has them. */
export function PublicFrame(): ReactElement {
  return (
    <Loaded query={useQuery(workspacesQuery)}>
      {({ current }) => (current.kind === 'team' ? <Frame /> : <Navigate replace to="/" />)}
    </Loaded>
  );
}

function Frame(): ReactElement {
  const info = useQuery(precheckInfoQuery).data;
  return (
    <div className={styles.frame}>
      <header className={shell.header}>
        <span className={shell.brand}>Watchfloor</span>
        <span className={shell.spacer} />
        <WorkspaceMenu />
      </header>
      <EnvironmentBanner text={info?.banner} />
      <main className={styles.page}>
        <Outlet />
      </main>
      <ProxyPrompt />
    </div>
  );
}
