import { Button, ControlGroup, FormGroup, InputGroup } from '@blueprintjs/core';
import { useId, useState, type ReactElement, type SyntheticEvent } from 'react';
import { messageOf } from '#shared/api-error.ts';
import { SEARCH_NAME_LENGTH } from '#shared/api/searches.ts';
import { Popover } from './popover.tsx';
import styles from './popovers.module.css';

interface FormProps {
  action: string;
  /** What the field holds at first. */
  name: string;
  onSubmit: (name: string) => Promise<unknown>;
}

/** Asks for the name of a saved search or view, and stays open with the reason if it is refused. */
export function NamePopover({
  children,
  onSubmit,
  ...form
}: FormProps & { children: ReactElement }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const submit = (name: string): Promise<void> => onSubmit(name).then(() => setOpen(false));
  return (
    <Popover
      isOpen={isOpen}
      placement="bottom-end"
      content={<NameForm {...form} onSubmit={submit} />}
      onInteraction={setOpen}
    >
      {children}
    </Popover>
  );
}

function NameForm({ action, name, onSubmit }: FormProps): ReactElement {
  const id = useId();
  const [text, setText] = useState(name);
  const [refusal, setRefusal] = useState<string>();
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    onSubmit(text).catch((error: unknown) => setRefusal(messageOf(error)));
  };
  return (
    <form className={styles.popover} onSubmit={submit}>
      <FormGroup
        label="Name"
        labelFor={id}
        intent={refusal ? 'danger' : 'none'}
        helperText={refusal && <span role="alert">{refusal}</span>}
      >
        <ControlGroup>
          <InputGroup
            id={id}
            fill
            autoFocus
            maxLength={SEARCH_NAME_LENGTH}
            value={text}
            onValueChange={setText}
            onFocus={({ target }) => target.select()}
          />
          <Button type="submit" intent="primary" text={action} disabled={!text.trim()} />
        </ControlGroup>
      </FormGroup>
    </form>
  );
}
