import type { ReactElement, ReactNode } from 'react';
import styles from './dashboard.module.css';

interface Props {
  title: string;
  /** Beside the title: a period, or the way to the whole list. */
  aside?: ReactNode;
  children: ReactNode;
}

export function Panel({ title, aside, children }: Props): ReactElement {
  return (
    <section className={styles.panel} aria-label={title}>
      <header>
        <h2>{title}</h2>
        {aside}
      </header>
      {children}
    </section>
  );
}
