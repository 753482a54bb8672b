import { Button, InputGroup } from '@blueprintjs/core';
import { useState, type ReactElement, type Ref } from 'react';
import { useTypingPause } from './typing-pause.ts';

interface Props {
  label: string;
  value: string;
  onChange: (value: string) => void;
  className?: string;
  inputRef?: Ref<HTMLInputElement>;
}

/** Reports its text once typing pauses or leaves it, and follows `value` when back or forward changes it. */
export function SearchBox({ label, value, onChange, className, inputRef }: Props): ReactElement {
  const [typed, setTyped] = useState<string>();
  if (typed === value) setTyped(undefined);
  useTypingPause(typed, onChange);

  const text = typed ?? value;
  const clear = (
    <Button icon="cross" variant="minimal" aria-label="Clear" onClick={() => setTyped('')} />
  );
  return (
    <InputGroup
      className={className}
      inputRef={inputRef}
      role="searchbox"
      leftIcon="search"
      aria-label={label}
      placeholder={label}
      value={text}
      onValueChange={setTyped}
      onBlur={() => typed !== undefined && onChange(typed)}
      rightElement={text ? clear : undefined}
    />
  );
}
