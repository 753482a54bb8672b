import type { ReactElement } from 'react';
import type { CollectorStatus } from '#shared/api/collectors.ts';
import styles from './source-health.module.css';

/** What someone should know before they turn a collector on. */
export function SourceDisclosure({ collector }: { collector: CollectorStatus }): ReactElement {
  const { hosts, sends, terms } = collector;
  return (
    <dl className={styles.disclosure}>
      {hosts.length > 0 && (
        <>
          <dt>Contacts</dt>
          <dd>{hosts.join(', ')}</dd>
        </>
      )}
      <dt>Sends</dt>
      <dd>{sends}</dd>
      <dt>Terms</dt>
      <dd>{terms}</dd>
    </dl>
  );
}
