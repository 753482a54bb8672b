import { Callout } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import styles from './problem.module.css';

/** Why a form was refused. With nothing to say, it shows nothing. */
export function Problem({ children }: { children: ReactNode }): ReactNode {
  if (!children) return null;
  return (
    <Callout compact className={styles.problem} intent="danger" role="alert">
      {children}
    </Callout>
  );
}
