import { Callout } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { CopyField } from '#renderer/ui/copy-field.tsx';
import { formatTime } from '#renderer/ui/formats.ts';
import { ResultDialog } from '#renderer/ui/result-dialog.tsx';
import type { Delivery } from '#shared/api/administration.ts';
import styles from '../administration.module.css';

interface Props {
  label: string;
  to: string;
  delivery: Delivery;
  onClose: () => void;
}

/** Says that a link was mailed, or hands it over to be passed on. */
export function DeliveryDialog({ label, to, delivery, onClose }: Props): ReactElement {
  const { link, mail_error: mailError } = delivery;
  const expiry = `It works once, until ${formatTime(delivery.expires_at)}.`;
  if (!link) {
    return (
      <ResultDialog title={`${label} sent`} onClose={onClose}>
        It was mailed to <b>{to}</b>. {expiry}
      </ResultDialog>
    );
  }
  return (
    <ResultDialog title="Pass this link on" onClose={onClose}>
      <p>
        {mailError ? 'The mail did not go' : 'This portal sends no mail'}, so give this link to{' '}
        <b>{to}</b> yourself. Whoever has it can take over the account.
      </p>
      {mailError && (
        <Callout compact className={styles.spaced} intent="warning">
          {mailError}
        </Callout>
      )}
      <CopyField label={label} value={link} hint={expiry} />
    </ResultDialog>
  );
}
