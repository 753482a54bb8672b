import { FormGroup, HTMLSelect, InputGroup, TextArea } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import { useDeferredValue, useId, useMemo, useState, type ReactElement } from 'react';
import { createAlert } from '#renderer/api/queue.ts';
import { describeCounts } from '#renderer/entities/indicator-types.ts';
import { DraftDialog } from '#renderer/ui/draft-dialog.tsx';
import { PRIORITY_OPTIONS } from '#renderer/ui/priority-options.ts';
import { indicatorsOf } from '#shared/alert-indicators.ts';
import { newAlertSchema, type Alert, type NewAlert } from '#shared/api/tickets.ts';
import { PRIORITIES } from '#shared/priority.ts';
import styles from './queue.module.css';

const BLANK: NewAlert = { name: '', description: '', priority: 'medium', iocs: '' };

interface Props {
  onCreated: (alert: Alert) => void;
  onClose: () => void;
}

export function NewAlertDialog({ onCreated, onClose }: Props): ReactElement {
  const id = useId();
  const [draft, setDraft] = useState(BLANK);
  const [problem, setProblem] = useState<string>();
  const edit = (change: Partial<NewAlert>): void => {
    setDraft({ ...draft, ...change });
    setProblem(undefined);
  };
  const creation = useMutation({
    mutationFn: createAlert,
    onSuccess: onCreated,
    onError: ({ message }) => setProblem(message),
  });
  const save = (): void => {
    const { data, error } = newAlertSchema.safeParse(draft);
    setProblem(error?.issues[0]?.message);
    if (data) creation.mutate(data);
  };

  return (
    <DraftDialog
      title="New alert"
      saveText="Create alert"
      isDirty={Boolean(draft.name || draft.description || draft.iocs)}
      isSaving={creation.isPending}
      problem={problem}
      onSave={save}
      onClose={onClose}
    >
      <FormGroup label="Name" labelFor={`${id}-name`} labelInfo="(required)">
        <InputGroup
          id={`${id}-name`}
          autoFocus
          value={draft.name}
          onValueChange={(name) => edit({ name })}
        />
      </FormGroup>
      <FormGroup label="Priority" labelFor={`${id}-priority`}>
        <HTMLSelect
          id={`${id}-priority`}
          options={PRIORITY_OPTIONS}
          value={draft.priority}
          onChange={({ target }) =>
            edit({ priority: PRIORITIES.find((each) => each === target.value) })
          }
        />
      </FormGroup>
      <FormGroup label="Description" labelFor={`${id}-description`}>
        <TextArea
          id={`${id}-description`}
          fill
          rows={4}
          value={draft.description}
          onChange={({ target }) => edit({ description: target.value })}
        />
      </FormGroup>
      <IndicatorsField value={draft.iocs} onChange={(iocs) => edit({ iocs })} />
    </DraftDialog>
  );
}

function IndicatorsField(props: { value: string; onChange: (iocs: string) => void }): ReactElement {
  const id = useId();
  const text = useDeferredValue(props.value);
  const found = useMemo(() => indicatorsOf(text), [text]);
  const help =
    found.length > 0 ? `Found ${describeCounts(found)}.` : 'One a line, defanged or not.';
  return (
    <FormGroup label="Indicators" labelFor={id} helperText={help}>
      <TextArea
        id={id}
        className={styles.indicators}
        fill
        rows={4}
        spellCheck={false}
        value={props.value}
        onChange={({ target }) => props.onChange(target.value)}
      />
    </FormGroup>
  );
}
