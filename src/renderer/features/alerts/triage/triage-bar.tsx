import { Button } from '@blueprintjs/core';
import { useLayoutEffect, useRef, useState } from 'react';
import type { ComponentType, ReactElement, ReactNode } from 'react';
import { useAccount } from '#renderer/api/account.ts';
import { useCommands, type Command } from '#renderer/ui/commands.ts';
import { AssigneePicker } from './assignee-picker.tsx';
import { perform, undoLatest } from './deeds.ts';
import type { DialogProps, Targets } from './dialog-props.ts';
import { NoteDialog } from './note-dialog.tsx';
import { PriorityPicker } from './priority-picker.tsx';
import { ResolveDialog } from './resolve-dialog.tsx';
import { SnoozePicker } from './snooze-picker.tsx';
import type { Step } from './steps.ts';
import { triageCommands, type DialogName, type TriageCommand } from './triage-commands.ts';
import type { TriageProps } from './triage-props.ts';
import styles from './triage.module.css';

const DIALOGS: Record<DialogName, ComponentType<DialogProps>> = {
  resolve: ResolveDialog,
  assign: AssigneePicker,
  note: NoteDialog,
  snooze: SnoozePicker,
  priority: PriorityPicker,
};

const UNDO: Command = {
  title: 'Undo',
  group: 'Triage',
  keys: ['z', 'mod+z'],
  icon: 'undo',
  ignoresRepeat: true,
  run: undoLatest,
};

/** The buttons, keys and dialogs that change one alert or a selection. */
export function TriageBar(props: TriageProps): ReactNode {
  const { alerts, ids = alerts.map(({ id }) => id) } = props;
  const account = useAccount();
  const takeOn = useSteps(props, account.name);
  const [dialog, setDialog] = useState<Targets & { name: DialogName }>();
  const commands = triageCommands({
    alerts,
    ids,
    account,
    take: (step) => void takeOn(ids, step),
    open: (name) => setDialog({ name, alerts, ids }),
  });
  useCommands([...commands, UNDO]);

  const OpenDialog = dialog && DIALOGS[dialog.name];
  const offered = commands.filter(({ button, isDisabled }) => button && !isDisabled);
  return (
    <>
      {offered.length > 0 && (
        <div className={styles.bar} role="group" aria-label="Triage">
          {offered.map((command) => (
            <CommandButton key={command.keys?.[0]} command={command} />
          ))}
        </div>
      )}
      {OpenDialog && (
        <OpenDialog
          alerts={dialog.alerts}
          ids={dialog.ids}
          take={(step) => takeOn(dialog.ids, step)}
          onClose={() => setDialog(undefined)}
        />
      )}
    </>
  );
}

function useSteps(
  { onChanged, onUndone }: TriageProps,
  author: string,
): (ids: readonly number[], step: Step) => Promise<boolean> {
  // An undo can come many renders after its change, or after the bar has gone.
  const latestOnUndone = useRef(onUndone);
  useLayoutEffect(() => {
    latestOnUndone.current = onUndone;
    return () => {
      latestOnUndone.current = undefined;
    };
  }, [onUndone]);

  return (ids, { action, change, describe }) => {
    const isTaken = perform({
      changeId: crypto.randomUUID(),
      ids,
      change,
      author,
      describe,
      onUndone: (undone) => latestOnUndone.current?.(undone),
    });
    onChanged?.(action, [...ids]);
    return isTaken;
  };
}

function CommandButton({ command }: { command: TriageCommand }): ReactElement {
  const { title, icon, keys: [key = ''] = [], button, run } = command;
  return (
    <Button
      icon={icon}
      variant={button === 'text' ? 'solid' : 'minimal'}
      text={button === 'text' ? title : undefined}
      title={`${title} (${key})`}
      aria-label={title}
      aria-keyshortcuts={key}
      onClick={run}
    />
  );
}
