import { FormGroup, HTMLSelect, InputGroup, TextArea } from '@blueprintjs/core';
import { useId, type ChangeEvent, type ReactElement } from 'react';
import styles from './editing.module.css';
import type { EntryField } from './entry-fields.ts';

interface Props {
  field: EntryField;
  value: string;
  problem: string | undefined;
  onChange: (value: string) => void;
}

export function FieldInput(props: Props): ReactElement {
  const { field, problem } = props;
  const id = useId();
  return (
    <FormGroup
      className={isMultiline(field) ? styles.wide : undefined}
      label={field.label}
      labelFor={id}
      intent={problem ? 'danger' : 'none'}
      helperText={problem ?? field.help}
    >
      <Control id={id} {...props} />
    </FormGroup>
  );
}

function Control({ id, field, value, problem, onChange }: Props & { id: string }): ReactElement {
  const shared = {
    id,
    value,
    fill: true,
    onChange: ({ target }: ChangeEvent<HTMLElement & { value: string }>) => onChange(target.value),
  };
  if (field.options) {
    // A source may have words of its own, such as a grade with another description.
    const isListed = field.options.some((option) => option.value === value);
    return (
      <HTMLSelect {...shared} options={isListed ? field.options : [value, ...field.options]} />
    );
  }
  if (isMultiline(field)) {
    const placeholder = field.kind === 'lines' ? 'One a line' : undefined;
    return <TextArea {...shared} rows={3} dir="auto" placeholder={placeholder} />;
  }
  return (
    <InputGroup
      {...shared}
      type={field.kind === 'day' ? 'date' : 'text'}
      autoFocus={field.name === 'name'}
      intent={problem ? 'danger' : 'none'}
      aria-invalid={Boolean(problem)}
    />
  );
}

function isMultiline({ kind }: EntryField): boolean {
  return kind === 'prose' || kind === 'lines';
}
