import { useState, type ReactElement } from 'react';
import { asLabel } from '#renderer/ui/formats.ts';
import { optionsMatching, Picker, type Option } from '#renderer/ui/picker.tsx';
import { PRIORITIES } from '#shared/priority.ts';
import { nameOfAlerts } from './deeds.ts';
import type { DialogProps } from './dialog-props.ts';
import { setPriority } from './steps.ts';

export function PriorityPicker({ alerts, ids, take, onClose }: DialogProps): ReactElement {
  const [text, setText] = useState('');
  const isWhole = alerts.length === ids.length;
  const options = PRIORITIES.toReversed().map((priority): Option => ({
    id: priority,
    title: asLabel(priority),
    icon: 'flag',
    hint: isWhole && alerts.every((alert) => alert.priority === priority) ? 'Now' : undefined,
    run: () => void take(setPriority(priority)),
  }));
  if (!isWhole || alerts.some((alert) => alert.original_priority)) {
    const run = (): void => void take(setPriority(null));
    options.push({ id: 'original', title: 'Restore the original', icon: 'reset', run });
  }
  return (
    <Picker
      label={`Priority of ${nameOfAlerts(ids)}`}
      options={optionsMatching(options, text)}
      text={text}
      onType={setText}
      onClose={onClose}
    />
  );
}
