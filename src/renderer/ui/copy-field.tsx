import { Button, FormGroup, InputGroup } from '@blueprintjs/core';
import { useId, type ReactElement } from 'react';
import { copyText } from './copy-text.ts';
import styles from './forms.module.css';

/** A value to take elsewhere. */
export function CopyField(props: { label: string; value: string; hint?: string }): ReactElement {
  const { label, value, hint } = props;
  const id = useId();
  const copy = (): void => copyText(value, `${label} copied`);
  const button = <Button variant="minimal" icon="duplicate" text="Copy" onClick={copy} />;
  return (
    <FormGroup className={styles.copyable} label={label} labelFor={id} helperText={hint}>
      <InputGroup
        readOnly
        id={id}
        value={value}
        rightElement={button}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
    </FormGroup>
  );
}
