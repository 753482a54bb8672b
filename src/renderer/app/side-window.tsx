import type { ReactElement } from 'react';
import { Outlet } from 'react-router-dom';
import { EntityDrawer } from '#renderer/entities/entity-drawer.tsx';
import { RequestDialog } from '#renderer/features/requests/request-dialog.tsx';
import { Palette } from './palette.tsx';
import { SampleBanner } from './sample-banner.tsx';
import styles from './shell.module.css';

/** A window that shows one thing, with no menu. */
export function SideWindow(): ReactElement {
  return (
    <main className={styles.main}>
      <SampleBanner />
      <div className={styles.page}>
        <Outlet />
      </div>
      <EntityDrawer />
      <RequestDialog />
      <Palette />
    </main>
  );
}
