import type { ReactElement } from 'react';
import { usePermission } from '#renderer/api/access.ts';
import { Page } from '#renderer/ui/layout.tsx';
import styles from './dashboard.module.css';
import { RelevantActors, UrgentVulnerabilities } from './most-relevant.tsx';
import { NeedsMe } from './needs-me.tsx';
import { SinceShift } from './since-shift.tsx';

export function DashboardPage(): ReactElement {
  const seesActors = usePermission('catalogues');
  const seesVulnerabilities = usePermission('vulnerabilities');
  return (
    <Page title="Dashboard">
      <div className={styles.page}>
        <div className={styles.columns}>
          <div className={styles.column}>
            <NeedsMe />
            {seesVulnerabilities && <UrgentVulnerabilities />}
          </div>
          <div className={styles.column}>
            <SinceShift />
            {seesActors && <RelevantActors />}
          </div>
        </div>
      </div>
    </Page>
  );
}
