import { NonIdealState } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import styles from './list-page.module.css';

/** Stands beside a list until one of its items is opened. */
export function NothingOpen({ noun }: { noun: string }): ReactElement {
  return (
    <NonIdealState
      className={styles.nothingOpen}
      icon="document-open"
      description={`Choose a ${noun} to see it here.`}
    />
  );
}
