import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { recentTasksQuery } from '#renderer/api/tasks.ts';
import { ImportButton } from '#renderer/ui/import-button.tsx';
import { Muted } from '#renderer/ui/layout.tsx';
import { isActive, type Task } from '#shared/api/tasks.ts';
import styles from './imports.module.css';
import { TaskCard } from './task-card.tsx';

/** Detection after a profile change is routine, so it shows only while it runs or if it failed. */
function isWorthShowing(task: Task): boolean {
  return task.kind === 'import' || isActive(task) || task.status === 'failed';
}

/** The way to start an import, and how the recent ones went. */
export function ImportPanel(): ReactElement {
  const { data: tasks = [] } = useQuery(recentTasksQuery);
  return (
    <section aria-label="Imports">
      <div className={styles.invitation}>
        <ImportButton />
        <Muted>
          Or drop files or folders on the window. STIX, MISP, ATT&amp;CK, KEV, CVE records, feeds
          and indicator lists are all recognised by their content.
        </Muted>
      </div>
      <ul className={styles.tasks}>
        {tasks.filter(isWorthShowing).map((task) => (
          <TaskCard key={task.id} task={task} />
        ))}
      </ul>
    </section>
  );
}
