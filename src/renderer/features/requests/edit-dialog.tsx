import { InputGroup } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { changeRequest } from '#renderer/api/requests.ts';
import { Field } from '#renderer/entities/request-form/field.tsx';
import { TakedownFields } from '#renderer/entities/request-form/takedown-fields.tsx';
import type { TakedownValues } from '#renderer/entities/request-form/takedown-fields.tsx';
import { DraftDialog } from '#renderer/ui/draft-dialog.tsx';
import { EDITABLE_FIELDS, FIELD_LABELS, type RequestTicket } from '#shared/api/requests.ts';
import { defangIndicator } from '#shared/defang.ts';
import { takedownFaults } from '#shared/request-draft.ts';
import { dayOf } from './due-date.tsx';
import { useRequestChange } from './use-request-change.ts';

type Values = TakedownValues & { due_at: string };

interface Props {
  request: RequestTicket;
  onClose: () => void;
}

export function EditDialog({ request, onClose }: Props): ReactElement {
  const [first] = useState(() => valuesOf(request));
  const [values, setValues] = useState(first);
  const [hasTried, setTried] = useState(false);
  const onChange = (change: Partial<Values>): void => setValues({ ...values, ...change });

  // Only what was changed is sent, so that a colleague's edit of another field holds.
  const changed = EDITABLE_FIELDS.filter((name) => values[name] !== first[name]);
  const saving = useRequestChange<void>(() =>
    changeRequest(request, Object.fromEntries(changed.map((name) => [name, values[name]]))),
  );
  const faults = takedownFaults(values);
  if (first.due_at && !values.due_at) faults.due_date = 'Due date is required';
  const onSave = (): void => {
    setTried(true);
    if (changed.length === 0) onClose();
    else if (Object.keys(faults).length === 0) saving.mutate(undefined, { onSuccess: onClose });
  };

  const shownFaults = hasTried ? faults : {};
  return (
    <DraftDialog
      title={`Edit #${request.id}`}
      saveText="Save"
      isDirty={changed.length > 0}
      isSaving={saving.isPending}
      problem={saving.error?.message}
      onSave={onSave}
      onClose={onClose}
    >
      {request.subject === 'takedown' && (
        <TakedownFields values={values} faults={shownFaults} onChange={onChange} />
      )}
      <Field label={FIELD_LABELS.due_at} fault={shownFaults.due_date}>
        {(control) => (
          <InputGroup
            {...control}
            type="date"
            value={values.due_at}
            onValueChange={(day) => onChange({ due_at: day })}
          />
        )}
      </Field>
    </DraftDialog>
  );
}

function valuesOf(request: RequestTicket): Values {
  return {
    target: defangIndicator(request.target ?? ''),
    urgency: request.urgency,
    provider: request.provider ?? '',
    abuse_email: request.abuse_email ?? '',
    provider_reference: request.provider_reference ?? '',
    due_at: request.due_at ? dayOf(request.due_at) : '',
  };
}
