import { Button } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { alertRoute } from '#renderer/entities/record-routes.ts';
import { useCommands } from '#renderer/ui/commands.ts';
import { showSuccess } from '#renderer/ui/toasts.ts';
import type { Alert } from '#shared/api/tickets.ts';
import { NewAlertDialog } from './new-alert-dialog.tsx';
import { QUEUE_GROUP } from './queue-commands.ts';

export function NewAlertButton({ onCreated }: { onCreated: (id: number) => void }): ReactElement {
  const navigate = useNavigate();
  const [isOpen, setOpen] = useState(false);
  const open = (): void => setOpen(true);
  useCommands([{ title: 'New alert…', group: QUEUE_GROUP, keys: ['c'], icon: 'plus', run: open }]);

  const show = (alert: Alert): void => {
    setOpen(false);
    showSuccess(`Alert #${alert.id} created`);
    onCreated(alert.id);
    // With no filters, which might hide it.
    void navigate(alertRoute(alert));
  };
  return (
    <>
      <Button icon="plus" text="New alert…" aria-keyshortcuts="c" onClick={open} />
      {isOpen && <NewAlertDialog onCreated={show} onClose={() => setOpen(false)} />}
    </>
  );
}
