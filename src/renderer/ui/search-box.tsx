import { Button, InputGroup } from '@blueprintjs/core';
import { useEffect, useEffectEvent, useState, type ReactElement, type Ref } from 'react';

const TYPING_PAUSE_MS = 150;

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
  const report = useEffectEvent(onChange);
  if (typed === value) setTyped(undefined);

  useEffect(() => {
    if (typed === undefined) return undefined;
    const timer = setTimeout(() => report(typed), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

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
