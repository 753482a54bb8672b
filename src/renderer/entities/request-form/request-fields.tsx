import { HTMLSelect, InputGroup, TextArea } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useAccount } from '#renderer/api/account.ts';
import { REQUEST_SUBJECTS, SUBJECT_LABELS } from '#shared/api/requests.ts';
import { defangText } from '#shared/defang.ts';
import { ticketIdOf } from '#shared/request-draft.ts';
import { AttachmentField } from './attachment-field.tsx';
import { Field } from './field.tsx';
import styles from './request-form.module.css';
import { TakedownFields } from './takedown-fields.tsx';
import { useRequestClient } from './use-request-client.ts';
import type { RequestFormState } from './use-request-form.ts';

const CHOSEN_SUBJECTS = REQUEST_SUBJECTS.filter((subject) => subject !== 'premium');

interface Props {
  form: RequestFormState;
}

export function RequestFields({ form }: Props): ReactElement {
  const { draft, faults, change } = form;
  const isPremium = draft.subject === 'premium';
  const isTakedown = draft.subject === 'takedown';
  return (
    <div className={styles.columns}>
      <div>
        <div className={styles.pair}>
          <Subject form={form} />
          {!isPremium && <DueDate form={form} />}
        </div>
        {draft.subject === 'other' && (
          <Field label="Other subject" fault={faults.otherSubject}>
            {(control) => (
              <InputGroup
                {...control}
                maxLength={500}
                value={draft.otherSubject}
                onValueChange={(otherSubject) => change({ otherSubject })}
              />
            )}
          </Field>
        )}
        <Prose form={form} name="description" />
        <Prose form={form} name="extraDescription" />
        <SendAs form={form} />
        {!isPremium && !isTakedown && <AttachmentField form={form} />}
      </div>
      {isTakedown && (
        <div>
          <TakedownFields values={draft} faults={faults} onChange={change} />
          <IncidentId form={form} />
          <AttachmentField form={form} />
        </div>
      )}
    </div>
  );
}

function Subject({ form: { draft, faults, change } }: Props): ReactElement {
  const { alert } = useRequestClient(draft);
  const isFixed = draft.subject === 'premium';
  const options = (isFixed ? (['premium'] as const) : CHOSEN_SUBJECTS).map((value) => ({
    value,
    label: SUBJECT_LABELS[value],
  }));
  const ticketId = draft.subject === 'takedown' ? undefined : ticketIdOf(draft);
  const about = ticketId && `About ${alert ? defangText(alert.name) : `ticket #${ticketId}`}`;
  return (
    <Field label="Subject" fault={faults.subject} hint={about}>
      {(control) => (
        <HTMLSelect
          {...control}
          fill
          autoFocus={!draft.subject}
          disabled={isFixed}
          options={[{ value: '', label: 'Choose…', disabled: true }, ...options]}
          value={draft.subject ?? ''}
          onChange={({ target }) =>
            change({ subject: CHOSEN_SUBJECTS.find((subject) => subject === target.value) })
          }
        />
      )}
    </Field>
  );
}

function DueDate({ form: { draft, faults, tomorrow, change } }: Props): ReactElement {
  return (
    <Field label="Due date" fault={faults.due_date}>
      {(control) => (
        <InputGroup
          {...control}
          type="date"
          min={tomorrow}
          max="9999-12-31"
          value={draft.due_date}
          onValueChange={(day) => change({ due_date: day })}
        />
      )}
    </Field>
  );
}

function Prose({ form, name }: Props & { name: 'description' | 'extraDescription' }): ReactElement {
  const isMain = name === 'description';
  return (
    <Field
      label={isMain ? 'Description' : 'Additional details'}
      isOptional={!isMain}
      fault={form.faults[name]}
    >
      {(control) => (
        <TextArea
          {...control}
          className={styles.prose}
          fill
          dir="auto"
          autoFocus={isMain && form.draft.subject !== null}
          rows={isMain ? 6 : 2}
          value={form.draft[name]}
          onChange={({ target }) => form.change({ [name]: target.value })}
        />
      )}
    </Field>
  );
}

function IncidentId({ form: { draft, faults, change } }: Props): ReactElement {
  const { alert } = useRequestClient(draft);
  const hint = alert && <span className={styles.about}>{defangText(alert.name)}</span>;
  return (
    <Field label="Incident ID" isOptional fault={faults.ticket_id} hint={hint}>
      {(control) => (
        <InputGroup
          {...control}
          inputMode="numeric"
          value={draft.ticket_id}
          onValueChange={(id) => change({ ticket_id: id, subclient_id: null })}
        />
      )}
    </Field>
  );
}

function SendAs({ form: { draft, change } }: Props): ReactElement | null {
  const { client, subclients } = useAccount();
  const { alert, clientId } = useRequestClient(draft);
  if (subclients.length === 0) return null;
  const options = [
    { value: client.id, label: 'Myself' },
    ...subclients.map(({ id, name }) => ({ value: id, label: name })),
  ];
  return (
    <Field label="Send As" hint={alert && "A request about an alert is that alert's client's."}>
      {(control) => (
        <HTMLSelect
          {...control}
          fill
          disabled={alert !== undefined}
          options={options}
          value={clientId}
          onChange={({ target }) => change({ subclient_id: Number(target.value) })}
        />
      )}
    </Field>
  );
}
