import type { ReactElement } from 'react';
import styles from './charts.module.css';
import { CountLink, MarkLabel } from './mark-list.tsx';
import type { Mark, Noun } from './mark.ts';

/** Ranked bars. They are ordinary links, so they need neither a legend nor a chart library. */
export function TopList({ marks, noun }: { marks: Mark[]; noun: Noun }): ReactElement {
  const most = Math.max(...marks.map(({ count }) => count));
  return (
    <ol className={styles.topList}>
      {marks.map((mark) => (
        <li key={mark.key}>
          <MarkLabel mark={mark} />
          <CountLink mark={mark} noun={noun}>
            <i style={{ width: `${(68 * mark.count) / most}%` }} />
          </CountLink>
        </li>
      ))}
    </ol>
  );
}
