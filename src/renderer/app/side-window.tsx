import { Button, NonIdealState } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { accountQuery } from '#renderer/api/account.ts';
import { hasStatus } from '#renderer/api/client.ts';
import { EntityDrawer } from '#renderer/entities/entity-drawer.tsx';
import { OfflineBanner } from '#renderer/features/offline/offline-banner.tsx';
import { RequestDialog } from '#renderer/features/requests/request-dialog.tsx';
import { Follower } from '#renderer/features/windows/follower.tsx';
import { useNativeCommands } from '#renderer/features/windows/native-commands.ts';
import { Pinned } from '#renderer/features/windows/pinned.tsx';
import { Loaded } from '#renderer/ui/load-states.tsx';
import { contentOfRoute } from '#shared/window-content.ts';
import { ItemView } from './item-view.tsx';
import { EnvironmentBanner } from './environment-banner.tsx';
import { Palette } from './palette.tsx';
import { SampleBanner } from './sample-banner.tsx';
import styles from './shell.module.css';

/** A window that shows one thing, with no menu. */
export function SideWindow(): ReactElement {
  useNativeCommands();
  const account = useQuery(accountQuery);
  if (!account.data && hasStatus(account.error, 401)) return <SignedOut />;
  return (
    <Loaded query={account}>
      {() => (
        <main className={styles.main}>
          <SampleBanner />
          <EnvironmentBanner text={account.data?.portal.banner} />
          <OfflineBanner />
          <div className={styles.page}>
            <Content />
          </div>
          <EntityDrawer />
          <RequestDialog />
          <Palette />
        </main>
      )}
    </Loaded>
  );
}

function Content(): ReactElement {
  const content = contentOfRoute(useLocation().pathname);
  if (content?.kind === 'follow') return <Follower aspect={content.aspect} View={ItemView} />;
  return <Pinned item={content} View={ItemView} />;
}

function SignedOut(): ReactElement {
  const navigate = useNavigate();
  return (
    <NonIdealState
      icon="lock"
      title="You are signed out"
      description="This window carries on once you have signed in."
      action={<Button text="Go to the main window" onClick={() => void navigate('/')} />}
    />
  );
}
