import { Button, type IconName } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { ALERTS, useStatusChange } from '#renderer/api/alerts.ts';
import { askDesktop } from '#renderer/api/desktop.ts';
import { ExportMenu } from '#renderer/entities/export-menu.tsx';
import { showError, showSuccess } from '#renderer/ui/toasts.ts';
import type { Alert } from '#shared/api/tickets.ts';
import { statusActions, type StatusAction } from '#shared/ticket-status.ts';
import frame from '#renderer/ui/ticket-frame.module.css';
import styles from './ticket.module.css';

const ICONS: Record<StatusAction['label'], IconName> = {
  Acknowledge: 'eye-open',
  Unacknowledge: 'eye-off',
  Resolve: 'tick',
  Unresolve: 'undo',
};

export function TicketActions({
  alert,
  canPopOut,
}: {
  alert: Alert;
  canPopOut: boolean;
}): ReactElement {
  const change = useStatusChange(showError);
  const pdf = useMutation({
    mutationFn: () => askDesktop('ticket:save-pdf', alert.id),
    onSuccess: (file) => file && showSuccess(`Saved ${file}`),
    onError: showError,
  });
  const popOut = (): void => void askDesktop('ticket:open-window', alert.id).catch(showError);
  const actions = statusActions(alert.status, alert.client_state[0]?.activities ?? []);

  return (
    <div className={frame.actions} role="group" aria-label="Actions">
      {actions.map(({ label, to }) => (
        <Button
          // Each pair shares a button, so the focus stays put and a second click undoes the first.
          key={label.toLowerCase().replace(/^un/, '')}
          className={styles.statusAction}
          icon={ICONS[label]}
          text={label}
          intent={
            label === (alert.status === 'new' ? 'Acknowledge' : 'Resolve') ? 'primary' : 'none'
          }
          onClick={() => change.mutate({ alert, status: to })}
        />
      ))}
      <span className={frame.spacer} />
      <ExportMenu target={{ path: ALERTS.path, ids: [alert.id] }} />
      <Button
        variant="minimal"
        icon="document"
        text="Save PDF"
        loading={pdf.isPending}
        onClick={() => pdf.mutate()}
      />
      {canPopOut && (
        <Button
          variant="minimal"
          icon="share"
          aria-label="Open in window"
          title="Open in window"
          onClick={popOut}
        />
      )}
    </div>
  );
}
