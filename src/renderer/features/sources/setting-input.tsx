import { Button, FormGroup, InputGroup, Switch, TextArea } from '@blueprintjs/core';
import { useId, type ReactElement } from 'react';
import { useController, type Control } from 'react-hook-form';
import type { SettingField } from '#shared/api/collectors.ts';
import type { SettingsDraft } from './settings-draft.ts';

interface Props {
  control: Control<SettingsDraft>;
  field: SettingField;
  isFirst: boolean;
}

export function SettingInput({ control, field, isFirst }: Props): ReactElement {
  const { name, kind, label } = field;
  const id = useId();
  const { value, onChange } = useController({ control, name: `settings.${name}` }).field;
  if (kind === 'switch')
    return <Switch label={label} checked={value === true} onChange={onChange} />;

  const help = [kind === 'addresses' && 'One address a line.', field.help]
    .filter(Boolean)
    .join(' ');
  const input = {
    id,
    value: typeof value === 'string' ? value : '',
    onChange,
    autoFocus: isFirst,
    spellCheck: false,
    'aria-describedby': help ? `${id}-help` : undefined,
  };
  const isKept = kind === 'secret' && field.value === true && value !== null;
  const remove = <Button variant="minimal" text="Remove" onClick={() => onChange(null)} />;
  return (
    <FormGroup
      label={label}
      labelFor={id}
      helperText={help && <span id={`${id}-help`}>{help}</span>}
    >
      {kind === 'addresses' ? (
        <TextArea {...input} fill rows={6} wrap="off" />
      ) : (
        <InputGroup
          {...input}
          type={kind === 'secret' ? 'password' : 'text'}
          autoComplete="off"
          placeholder={isKept ? 'Stored. Type to replace it' : undefined}
          rightElement={isKept ? remove : undefined}
        />
      )}
    </FormGroup>
  );
}
