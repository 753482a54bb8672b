import type { ReactElement, ReactNode } from 'react';
import styles from './charts.module.css';

interface Props {
  title: string;
  /** Takes two columns of the grid, where there are two. */
  isWide?: boolean;
  /** What a reader needs to trust the chart: its newest record, and what it leaves out. */
  note?: ReactNode;
  children: ReactNode;
}

export function ChartCard({ title, isWide, note, children }: Props): ReactElement {
  return (
    <figure className={styles.card} data-wide={isWide} aria-label={title}>
      <figcaption>{title}</figcaption>
      <div className={styles.content}>{children}</div>
      {note && <p className={styles.note}>{note}</p>}
    </figure>
  );
}

export function ChartGrid({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.grid}>{children}</div>;
}
