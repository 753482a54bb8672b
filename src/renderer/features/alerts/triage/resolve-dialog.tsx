import { Checkbox, Radio, TextArea } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { useAccount } from '#renderer/api/account.ts';
import { subjectsQuery } from '#renderer/api/suppressions.ts';
import { REASON_LABELS } from '#shared/activity-words.ts';
import { stateOf } from '#shared/alert-changes.ts';
import { CLOSING_REASONS, SUPPRESSING_REASONS } from '#shared/api/tickets.ts';
import type { ClosingReason, Subject } from '#shared/api/tickets.ts';
import { defangText } from '#shared/defang.ts';
import { describeSubject, distinctSubjects, keyOfSubject } from '#shared/subjects.ts';
import { mayShapeAlerts, maySuppressPortalWide } from '#shared/triage-rights.ts';
import { nameOfAlerts } from './deeds.ts';
import type { DialogProps, Targets } from './dialog-props.ts';
import { StepDialog } from './step-dialog.tsx';
import { useNoteDraft } from './note-draft.ts';
import { resolve, type Closing } from './steps.ts';
import styles from './triage.module.css';

type Scope = Closing['suppress'];

export function ResolveDialog(props: DialogProps): ReactElement {
  const {
    alerts: [first],
    ids,
    onClose,
  } = props;
  const account = useAccount();
  const subjects = useSubjects(props);
  const { text, setText, send } = useNoteDraft(props);
  const [reason, setReason] = useState((first && stateOf(first).reason) ?? 'handled');
  const [scope, setScope] = useState<Scope>();
  const maySuppress =
    SUPPRESSING_REASONS.includes(reason) && mayShapeAlerts(account) && subjects.length > 0;
  const closing = {
    reason,
    note: text.trim() || undefined,
    suppress: maySuppress ? scope : undefined,
  };

  return (
    <StepDialog
      canSubmit
      title={`Resolve ${nameOfAlerts(ids)}`}
      submitText={closing.suppress ? 'Resolve and suppress' : 'Resolve'}
      onSubmit={() => send(resolve(closing))}
      onClose={onClose}
    >
      <Reasons chosen={reason} onChoose={setReason} />
      {maySuppress && <SuppressionChoice subjects={subjects} scope={scope} onChange={setScope} />}
      <TextArea
        fill
        rows={3}
        dir="auto"
        className={styles.text}
        aria-label="Note"
        placeholder="A note, if there is more to say"
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
    </StepDialog>
  );
}

function useSubjects({ alerts, ids }: Targets): Subject[] {
  const isWhole = alerts.length === ids.length;
  const { data = [] } = useQuery({ ...subjectsQuery(ids), enabled: !isWhole });
  return isWhole ? distinctSubjects(alerts.flatMap(({ subjects }) => subjects)) : data;
}

function Reasons(props: {
  chosen: ClosingReason;
  onChoose: (reason: ClosingReason) => void;
}): ReactElement {
  const { chosen, onChoose } = props;
  return (
    <div
      className={styles.reasons}
      role="radiogroup"
      aria-label="Closing reason"
      onKeyDown={chooseByDigit}
    >
      {CLOSING_REASONS.map((reason, index) => (
        <Radio
          key={reason}
          name="reason"
          autoFocus={reason === chosen}
          checked={reason === chosen}
          onChange={() => onChoose(reason)}
        >
          <kbd>{index + 1}</kbd>
          {REASON_LABELS[reason]}
        </Radio>
      ))}
    </div>
  );
}

function chooseByDigit({ key, currentTarget }: KeyboardEvent): void {
  const radio = currentTarget.querySelectorAll('input')[Number(key) - 1];
  radio?.focus();
  radio?.click();
}

function SuppressionChoice(props: {
  subjects: Subject[];
  scope: Scope;
  onChange: (scope: Scope) => void;
}): ReactElement {
  const { subjects, scope, onChange } = props;
  const account = useAccount();
  return (
    <div className={styles.suppression}>
      <Checkbox
        label="From now on, raise no alert for:"
        checked={scope !== undefined}
        onChange={({ target }) => onChange(target.checked ? 'client' : undefined)}
      />
      <ul>
        {subjects.map((subject) => (
          <li key={keyOfSubject(subject)}>{defangText(describeSubject(subject))}</li>
        ))}
      </ul>
      {account.portal.is_team && maySuppressPortalWide(account) && (
        <Checkbox
          label="For every client of this portal"
          disabled={scope === undefined}
          checked={scope === 'portal'}
          onChange={({ target }) => onChange(target.checked ? 'portal' : 'client')}
        />
      )}
    </div>
  );
}
