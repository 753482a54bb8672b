import { FormGroup, InputGroup, type InputGroupProps } from '@blueprintjs/core';
import { useId, type ReactElement } from 'react';
import { useController } from 'react-hook-form';
import type { Control, FieldPathByValue, FieldValues } from 'react-hook-form';

interface Props<Values extends FieldValues> extends Omit<InputGroupProps, 'name'> {
  control: Control<Values>;
  name: FieldPathByValue<Values, string>;
  label: string;
  hint?: string;
}

/** One labelled line of a form, with what is wrong with it underneath. */
export function TextField<Values extends FieldValues>(props: Props<Values>): ReactElement {
  const { control, name, label, hint, ...input } = props;
  const id = useId();
  const { field, fieldState } = useController({ control, name });
  const { ref, ...binding } = field;
  const problem = fieldState.error?.message;
  const intent = problem ? 'danger' : 'none';
  const help = (problem ?? hint) && <span id={`${id}-help`}>{problem ?? hint}</span>;
  return (
    <FormGroup label={label} labelFor={id} intent={intent} helperText={help}>
      <InputGroup
        id={id}
        intent={intent}
        inputRef={ref}
        aria-invalid={Boolean(problem)}
        aria-describedby={help ? `${id}-help` : undefined}
        {...binding}
        {...input}
      />
    </FormGroup>
  );
}
