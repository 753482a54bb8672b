import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { recentTasksQuery } from '#renderer/api/tasks.ts';
import { ReferenceLink } from '#renderer/ui/collected-text.tsx';
import { ImportButton } from '#renderer/ui/import-button.tsx';
import { Fact, Facts, Muted, Section } from '#renderer/ui/layout.tsx';
import { isActive, type Task } from '#shared/api/tasks.ts';
import styles from './imports.module.css';
import { TaskCard } from './task-card.tsx';

/** Detection after a profile change is routine, so it shows only while it runs or if it failed. */
function isWorthShowing(task: Task): boolean {
  return task.kind === 'import' || isActive(task) || task.status === 'failed';
}

const PUBLIC_DATA = [
  ['CISA KEV', 'https://www.cisa.gov/known-exploited-vulnerabilities-catalog'],
  ['MITRE ATT&CK', 'https://github.com/mitre/cti'],
  ['Leak-site victims', 'https://www.ransomware.live'],
] as const;

function WhereToGetData(): ReactElement {
  return (
    <Section title="Public data to start with">
      <Facts>
        {PUBLIC_DATA.map(([label, url]) => (
          <Fact key={label} label={label}>
            <ReferenceLink url={url} />
          </Fact>
        ))}
      </Facts>
    </Section>
  );
}

/** The way to start an import, and how the recent ones went. */
export function ImportPanel(): ReactElement {
  const { data: tasks = [] } = useQuery(recentTasksQuery);
  return (
    <section aria-label="Imports">
      <div className={styles.invitation}>
        <ImportButton intent="primary" />
        <Muted>
          Or drop files or folders on the window. STIX, MISP, ATT&amp;CK, KEV, CVE records, feeds
          and indicator lists are all told by their content.
        </Muted>
      </div>
      {tasks.length === 0 && <WhereToGetData />}
      <ul className={styles.tasks}>
        {tasks.filter(isWorthShowing).map((task) => (
          <TaskCard key={task.id} task={task} />
        ))}
      </ul>
    </section>
  );
}
