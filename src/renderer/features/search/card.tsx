import type { ReactElement, ReactNode } from 'react';
import { Row } from '#renderer/ui/layout.tsx';
import { defangText } from '#shared/defang.ts';
import styles from './results.module.css';

const PROSE_LENGTH = 600;

interface Props {
  name: string;
  /** The name, as the link or button that opens the record. */
  heading: ReactNode;
  byline: ReactNode;
  prose: string | null;
  children?: ReactNode;
}

export function Card({ name, heading, byline, prose, children }: Props): ReactElement {
  return (
    <article className={styles.card} aria-label={defangText(name)}>
      <h3 dir="auto">{heading}</h3>
      <Row>{byline}</Row>
      {prose && (
        <p className={styles.prose} dir="auto">
          {defangText(prose).slice(0, PROSE_LENGTH)}
        </p>
      )}
      {children}
    </article>
  );
}
