import { FormGroup } from '@blueprintjs/core';
import { useId, type ReactElement, type ReactNode } from 'react';
import styles from './request-form.module.css';

/** What ties a control to its label, and to the text below it. */
interface ControlProps {
  id: string;
  'aria-invalid': boolean;
  'aria-describedby': string | undefined;
}

interface Props {
  label: string;
  isOptional?: boolean;
  hint?: ReactNode;
  fault?: string;
  children: (control: ControlProps) => ReactNode;
}

export function Field({ label, isOptional, hint, fault, children }: Props): ReactElement {
  const id = useId();
  const below = fault ?? hint;
  const belowId = below ? `${id}-below` : undefined;
  return (
    <FormGroup
      label={label}
      labelFor={id}
      labelInfo={isOptional ? '(optional)' : undefined}
      className={styles.field}
      intent={fault ? 'danger' : 'none'}
      helperText={below && <span id={belowId}>{below}</span>}
    >
      {children({ id, 'aria-invalid': Boolean(fault), 'aria-describedby': belowId })}
    </FormGroup>
  );
}
