import { HTMLSelect, InputGroup } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { PRIORITY_OPTIONS } from '#renderer/ui/priority-options.ts';
import { prioritySchema } from '#shared/api/basics.ts';
import { FIELD_LABELS } from '#shared/api/requests.ts';
import type { DraftFaults, RequestDraft } from '#shared/request-draft.ts';
import { Field } from './field.tsx';
import styles from './request-form.module.css';

type TextName = 'target' | 'provider' | 'abuse_email' | 'provider_reference';
export type TakedownValues = Pick<RequestDraft, TextName | 'urgency'>;

interface Props {
  values: TakedownValues;
  faults: DraftFaults;
  onChange: (change: Partial<TakedownValues>) => void;
}

export function TakedownFields({ values, faults, onChange }: Props): ReactElement {
  const text = (name: TextName, placeholder: string, maxLength = 200): ReactElement => (
    <Field label={FIELD_LABELS[name]} fault={faults[name]} isOptional>
      {(control) => (
        <InputGroup
          {...control}
          inputClassName={name === 'target' ? styles.indicator : undefined}
          spellCheck={false}
          maxLength={maxLength}
          placeholder={placeholder}
          value={values[name]}
          onValueChange={(value) => onChange({ [name]: value })}
        />
      )}
    </Field>
  );
  return (
    <>
      {text('target', 'URL, host or account; it may be defanged', 2000)}
      <div className={styles.pair}>
        <Field label={FIELD_LABELS.urgency}>
          {({ id }) => (
            <HTMLSelect
              id={id}
              fill
              options={PRIORITY_OPTIONS}
              value={values.urgency}
              onChange={({ target }) => onChange({ urgency: prioritySchema.parse(target.value) })}
            />
          )}
        </Field>
        {text('provider', 'Host or registrar')}
        {text('abuse_email', 'abuse@host.example')}
        {text('provider_reference', 'Its case number')}
      </div>
    </>
  );
}
