import type { ReactElement } from 'react';
import { usePermission } from '#renderer/api/access.ts';
import { SourceHealth } from '#renderer/entities/source-health.tsx';
import { Page } from '#renderer/ui/layout.tsx';
import styles from './dashboard.module.css';
import { RelevantActors, UrgentVulnerabilities } from './most-relevant.tsx';
import { NeedsMe } from './needs-me.tsx';
import { Panel } from './panel.tsx';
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
            <Panel title="Sources">
              <SourceHealth />
            </Panel>
            <SinceShift />
            {seesActors && <RelevantActors />}
          </div>
        </div>
      </div>
    </Page>
  );
}
