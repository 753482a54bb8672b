import { Button } from '@blueprintjs/core';
import type { ReactElement, ReactNode } from 'react';
import styles from './inventory.module.css';

/** The top of the record that is open beside an inventory. */
export function DetailHeading(props: {
  title: string;
  onClose: () => void;
  children?: ReactNode;
}): ReactElement {
  return (
    <div className={styles.heading}>
      <h2 dir="auto">{props.title}</h2>
      {props.children}
      <Button icon="cross" variant="minimal" aria-label="Close" onClick={props.onClose} />
    </div>
  );
}
