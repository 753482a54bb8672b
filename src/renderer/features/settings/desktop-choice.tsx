import { SegmentedControl, type OptionProps } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { showError } from '#renderer/ui/toasts.ts';

interface Props {
  label: string;
  options: OptionProps<string>[];
  /** Undefined until it has been read. */
  value: string | undefined;
  save: (value: string) => Promise<unknown>;
  onSaved?: () => unknown;
}

/** A setting that the main process keeps for this computer. It is saved as soon as it is chosen. */
export function DesktopChoice({ label, options, value, save, onSaved }: Props): ReactElement {
  return (
    <SegmentedControl
      inline
      size="small"
      aria-label={label}
      options={options}
      value={value ?? ''}
      onValueChange={(chosen) => void save(chosen).then(onSaved, showError)}
    />
  );
}
