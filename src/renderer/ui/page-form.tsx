import { Button } from '@blueprintjs/core';
import type { ReactElement, ReactNode } from 'react';
import { explain } from '#renderer/api/client.ts';
import styles from './forms.module.css';
import { Problem } from './problem.tsx';
import type { Submission } from './submission.ts';

interface Props {
  submitText: string;
  sending: Submission;
  children: ReactNode;
}

/** A few short fields on a page, which Enter sends. */
export function PageForm({ submitText, sending, children }: Props): ReactElement {
  return (
    <form noValidate className={styles.form} onSubmit={(event) => void sending.submit(event)}>
      {children}
      <Problem>{sending.error && explain(sending.error)}</Problem>
      <Button type="submit" intent="primary" text={submitText} loading={sending.isPending} />
    </form>
  );
}

/** Two fields on one line. */
export function FieldPair({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.pair}>{children}</div>;
}
