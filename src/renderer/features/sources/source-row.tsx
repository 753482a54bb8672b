import { Button, Switch } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { hasCode } from '#renderer/api/client.ts';
import { changeCollector, runCollector } from '#renderer/api/collectors.ts';
import { cancelTask } from '#renderer/api/tasks.ts';
import { SourceDisclosure } from '#renderer/entities/source-disclosure.tsx';
import { showError } from '#renderer/ui/toasts.ts';
import type { CollectorStatus } from '#shared/api/collectors.ts';
import { SettingsDialog } from './settings-dialog.tsx';
import { SourceStanding } from './source-standing.tsx';
import styles from './sources.module.css';

interface Props {
  collector: CollectorStatus;
  canConfigure: boolean;
  now: number;
}

export function SourceRow({ collector, canConfigure, now }: Props): ReactElement {
  const { name, title, enabled } = collector;
  const [dialog, setDialog] = useState<'settings' | 'turning on'>();
  const toggle = useMutation({
    mutationFn: (isOn: boolean) => changeCollector(name, { enabled: isOn }),
    // A collector that lacks an address or a key asks for it.
    onError: (error) =>
      hasCode(error, 'ValidationError') ? setDialog('turning on') : showError(error),
  });
  return (
    <li aria-label={title}>
      <div>
        <Switch
          className={styles.title}
          label={title}
          checked={toggle.isPending ? toggle.variables : enabled}
          disabled={!canConfigure}
          onChange={({ currentTarget }) => toggle.mutate(currentTarget.checked)}
        />
        <div className={styles.about}>
          {collector.brings}
          <SourceDisclosure collector={collector} />
        </div>
      </div>
      <SourceStanding collector={collector} now={now} />
      {canConfigure && (
        <div className={styles.actions}>
          {enabled && <RunButton collector={collector} />}
          <Button size="small" text="Configure…" onClick={() => setDialog('settings')} />
        </div>
      )}
      {dialog && (
        <SettingsDialog
          collector={collector}
          isTurningOn={dialog === 'turning on'}
          onClose={() => setDialog(undefined)}
        />
      )}
    </li>
  );
}

/** One button for both, so that it keeps the focus when a run starts or ends. */
function RunButton({ collector: { name, task } }: { collector: CollectorStatus }): ReactElement {
  const { mutate, isPending } = useMutation({
    mutationFn: async () => (task ? cancelTask(task.id) : runCollector(name)),
    onError: showError,
  });
  return (
    <Button
      size="small"
      text={task ? 'Cancel run' : 'Run now'}
      onClick={() => isPending || mutate()}
    />
  );
}
