import { useState, type ReactElement } from 'react';
import styles from './charts.module.css';
import { CountLink, MarkLabel, MoreButton } from './mark-list.tsx';
import type { Mark, Noun } from './mark.ts';

interface Props {
  marks: Mark[];
  /** Shown after the marks, on request. */
  others?: Mark[];
  noun: Noun;
}

/** Ranked bars. They are ordinary links, so they need neither a legend nor a chart library. */
export function TopList({ marks, others = [], noun }: Props): ReactElement {
  const [isExpanded, setExpanded] = useState(false);
  const most = Math.max(...marks.map(({ count }) => count));
  return (
    <>
      <ol className={styles.topList}>
        {(isExpanded ? [...marks, ...others] : marks).map((mark) => (
          <li key={mark.key}>
            <MarkLabel mark={mark} />
            <CountLink mark={mark} noun={noun}>
              <i style={{ width: `${(68 * mark.count) / most}%` }} />
            </CountLink>
          </li>
        ))}
      </ol>
      <MoreButton hidden={others.length} isExpanded={isExpanded} onChange={setExpanded} />
    </>
  );
}
