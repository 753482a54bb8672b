import type { ReactElement, ReactNode } from 'react';
import styles from './layout.module.css';
import { useWindowTitle } from './window-title.ts';

export function Section({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section className={styles.section} aria-label={title}>
      <h3>{title}</h3>
      {children}
    </section>
  );
}

export function Facts({ children }: { children: ReactNode }): ReactElement {
  return <dl className={styles.facts}>{children}</dl>;
}

/** A field that no source fills is said to be so. It is never left blank, and never invented. */
export function Fact({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <>
      <dt>{label}</dt>
      <dd>{children || <Muted>Not assessed</Muted>}</dd>
    </>
  );
}

export function Muted({ children }: { children: ReactNode }): ReactElement {
  return <span className={styles.muted}>{children}</span>;
}

/** Small things side by side, wrapping as needed. */
export function Row({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.row}>{children}</div>;
}

/** A page that fills the window, under a bar with its title and its controls. */
export function Page(props: {
  title: string;
  controls?: ReactNode;
  children: ReactNode;
}): ReactElement {
  useWindowTitle(props.title);
  return (
    <div className={styles.page}>
      <div className={styles.bar}>
        <h1>{props.title}</h1>
        {props.controls}
      </div>
      <div className={styles.body}>{props.children}</div>
    </div>
  );
}
