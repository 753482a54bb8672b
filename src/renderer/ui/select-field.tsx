import { FormGroup, HTMLSelect, type OptionProps } from '@blueprintjs/core';
import { useId, type ReactElement } from 'react';
import { useController } from 'react-hook-form';
import type { Control, FieldPathByValue, FieldValues } from 'react-hook-form';

interface Props<Values extends FieldValues> {
  control: Control<Values>;
  name: FieldPathByValue<Values, string>;
  label: string;
  options: OptionProps[];
  hint?: string;
  disabled?: boolean;
}

/** One labelled choice of a form, with what is wrong with it underneath. */
export function SelectField<Values extends FieldValues>(props: Props<Values>): ReactElement {
  const { control, name, label, hint, ...select } = props;
  const id = useId();
  const { field, fieldState } = useController({ control, name });
  const problem = fieldState.error?.message;
  const help = (problem ?? hint) && <span id={`${id}-help`}>{problem ?? hint}</span>;
  return (
    <FormGroup label={label} labelFor={id} intent={problem ? 'danger' : 'none'} helperText={help}>
      <HTMLSelect
        fill
        id={id}
        aria-invalid={Boolean(problem)}
        aria-describedby={help ? `${id}-help` : undefined}
        {...field}
        {...select}
      />
    </FormGroup>
  );
}
