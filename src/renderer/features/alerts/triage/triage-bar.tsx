import { Button } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { useStatusChange } from '#renderer/api/alerts.ts';
import { useCommands } from '#renderer/ui/commands.ts';
import { showError } from '#renderer/ui/toasts.ts';
import type { AlertDecision } from '#shared/ticket-status.ts';
import type { TriageAction, TriageProps } from './triage-props.ts';

export function TriageBar({ alerts, onChanged }: TriageProps): ReactNode {
  const change = useStatusChange(showError);
  const decide = (action: TriageAction, status: AlertDecision): void => {
    for (const alert of alerts) change.mutate({ alert, status });
    onChanged?.(
      action,
      alerts.map(({ id }) => id),
    );
  };
  const acknowledge = (): void => decide('acknowledge', 'acknowledged');
  const resolve = (): void => decide('resolve', 'resolved');
  useCommands([
    { title: 'Acknowledge', group: 'Triage', keys: ['a'], run: acknowledge },
    { title: 'Resolve', group: 'Triage', keys: ['e'], run: resolve },
  ]);
  if (alerts.length === 0) return null;
  return (
    <>
      <Button icon="eye-open" text="Acknowledge" onClick={acknowledge} />
      <Button icon="tick" text="Resolve" onClick={resolve} />
    </>
  );
}
