import { Button, Dialog, DialogBody, DialogFooter, FormGroup, TextArea } from '@blueprintjs/core';
import { zodResolver } from '@hookform/resolvers/zod';
import { useId, type ReactElement } from 'react';
import { useController, useForm, useWatch, type Control } from 'react-hook-form';
import { z } from 'zod';
import { explain } from '#renderer/api/client.ts';
import { saveWatchRule } from '#renderer/api/watch-rules.ts';
import { PRIORITY_OPTIONS } from '#renderer/ui/priority-options.ts';
import { Problem } from '#renderer/ui/problem.tsx';
import { useReturnedFocus } from '#renderer/ui/returned-focus.ts';
import { SelectField } from '#renderer/ui/select-field.tsx';
import { useSubmission } from '#renderer/ui/submission.ts';
import { TextField } from '#renderer/ui/text-field.tsx';
import { showSuccess } from '#renderer/ui/toasts.ts';
import { ALERT_SUBCATEGORIES } from '#shared/alert-subcategories.ts';
import { prioritySchema } from '#shared/api/basics.ts';
import { newWatchRuleSchema } from '#shared/api/watch-rules.ts';
import { RulePreview } from './rule-preview.tsx';
import type { RuleAction } from './rule-table.tsx';
import styles from './watch-rules.module.css';

const { name, filter, subcategory } = newWatchRuleSchema.shape;
const formSchema = z.object({ name, filter, subcategory, priority: prioritySchema });
type Values = z.infer<typeof formSchema>;

const BLANK: Values = {
  name: '',
  filter: '',
  subcategory: 'Underground activity',
  priority: 'medium',
};
const SUBCATEGORY_OPTIONS = ALERT_SUBCATEGORIES.map((value) => ({ value }));
const HINTS = {
  own: 'As in search: category:(forum OR chat) AND "project heron" AND NOT author:newsbot',
  copy: 'A copy keeps today’s names, and finds its words anywhere in a post. The built-in rule runs too, until you switch it off.',
};

interface Props {
  action: RuleAction;
  clientId: number;
  onClose: () => void;
}

export function RuleDialog({ action, clientId, onClose }: Props): ReactElement {
  useReturnedFocus();
  const id = action.verb === 'edit' ? action.rule.id : undefined;
  const form = useForm<Values>({
    resolver: zodResolver(formSchema),
    defaultValues: startOf(action),
  });
  const { control } = form;
  const { submit, isPending, error } = useSubmission(form, {
    send: (values) => saveWatchRule(clientId, values, id),
    onSent: (saved) => {
      showSuccess(`Saved ${saved.name}`);
      onClose();
    },
    blame: { Conflict: 'name' },
  });
  const actions = (
    <>
      <Button text="Cancel" onClick={onClose} />
      <Button type="submit" intent="primary" text="Save" loading={isPending} />
    </>
  );
  return (
    <Dialog
      isOpen
      className={styles.dialog}
      title={id ? 'Edit watch rule' : 'New watch rule'}
      canOutsideClickClose={false}
      onClose={onClose}
    >
      <form noValidate onSubmit={(event) => void submit(event)}>
        <DialogBody className={styles.editor}>
          <div>
            <TextField autoFocus control={control} name="name" label="Name" />
            <FilterField
              control={control}
              hint={action.rule?.is_built_in ? HINTS.copy : HINTS.own}
            />
            <div className={styles.filing}>
              <SelectField
                control={control}
                name="subcategory"
                label="Subcategory"
                options={SUBCATEGORY_OPTIONS}
              />
              <SelectField
                control={control}
                name="priority"
                label="Priority"
                options={PRIORITY_OPTIONS}
              />
            </div>
            <Problem>{error && explain(error)}</Problem>
          </div>
          <RulePreview
            clientId={clientId}
            id={id}
            filter={useWatch({ control, name: 'filter' }).trim()}
          />
        </DialogBody>
        <DialogFooter actions={actions} />
      </form>
    </Dialog>
  );
}

function startOf({ verb, rule }: RuleAction): Values {
  if (!rule) return BLANK;
  const values = formSchema.parse(rule);
  return verb === 'copy' ? { ...values, name: `${rule.name} (copy)` } : values;
}

function FilterField({ control, hint }: { control: Control<Values>; hint: string }): ReactElement {
  const id = useId();
  const { field, fieldState } = useController({ control, name: 'filter' });
  const { ref, ...binding } = field;
  const problem = fieldState.error?.message;
  const intent = problem ? 'danger' : 'none';
  return (
    <FormGroup label="Filter" labelFor={id} intent={intent} helperText={problem ?? hint}>
      <TextArea
        fill
        id={id}
        rows={7}
        spellCheck={false}
        intent={intent}
        inputRef={ref}
        aria-invalid={Boolean(problem)}
        {...binding}
      />
    </FormGroup>
  );
}
