import { useQuery } from '@tanstack/react-query';
import { memo, type ReactElement } from 'react';
import { Navigate, Outlet, useMatch } from 'react-router-dom';
import { useAccount } from '#renderer/api/account.ts';
import { profileQuery } from '#renderer/api/profile.ts';
import { EntityDrawer } from '#renderer/entities/entity-drawer.tsx';
import { AlertModal } from '#renderer/features/alerts/ticket-modal.tsx';
import { DropZone } from '#renderer/features/imports/drop-zone.tsx';
import { OfflineBanner } from '#renderer/features/offline/offline-banner.tsx';
import { RequestDialog } from '#renderer/features/requests/request-dialog.tsx';
import { useNativeCommands } from '#renderer/features/windows/native-commands.ts';
import { Loaded } from '#renderer/ui/load-states.tsx';
import { EnvironmentBanner } from './environment-banner.tsx';
import { Header } from './header.tsx';
import { NavigationRail } from './navigation-rail.tsx';
import { Palette } from './palette.tsx';
import { SampleBanner } from './sample-banner.tsx';
import styles from './shell.module.css';

export function MainWindow(): ReactElement {
  const profile = useQuery(profileQuery);
  return (
    <DropZone>
      <Loaded query={profile}>{() => <Outlet />}</Loaded>
    </DropZone>
  );
}

/** Holds back `/` on a first run, before the shell is drawn. A team's portal has no first run. */
export function WelcomeFirst(): ReactElement {
  const isSetUp = Boolean(useQuery(profileQuery).data?.updated_at);
  const { portal } = useAccount();
  const isHome = useMatch('/') !== null;
  return isHome && !isSetUp && !portal.is_team ? <Navigate replace to="/welcome" /> : <Shell />;
}

/** Its parent renders at every change of address, which in the queue is every key. */
const Shell = memo(function Shell(): ReactElement {
  useNativeCommands();
  return (
    <div className={styles.shell}>
      <Header />
      <NavigationRail />
      <main className={styles.main}>
        <SampleBanner />
        <EnvironmentBanner text={useAccount().portal.banner} />
        <OfflineBanner />
        <div className={styles.page}>
          <Outlet />
        </div>
      </main>
      <AlertModal />
      <EntityDrawer />
      <RequestDialog />
      <Palette />
    </div>
  );
});
