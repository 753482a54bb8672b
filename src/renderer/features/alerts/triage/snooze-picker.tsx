import { useState, type ReactElement } from 'react';
import { timeZone } from '#renderer/api/time-zone.ts';
import { formatTime } from '#renderer/ui/formats.ts';
import { optionsMatching, Picker, type Option } from '#renderer/ui/picker.tsx';
import { isSnoozed } from '#shared/alert-changes.ts';
import { typedSnoozeTimes, usualSnoozeTimes, type SnoozeTime } from '#shared/snooze-times.ts';
import { nameOfAlerts } from './deeds.ts';
import type { DialogProps } from './dialog-props.ts';
import { snooze, WAKE } from './steps.ts';

export function SnoozePicker({ alerts, ids, take, onClose }: DialogProps): ReactElement {
  const [text, setText] = useState('');
  const [now] = useState(Date.now);
  const optionFor = ({ title, time }: SnoozeTime): Option => {
    const until = new Date(time).toISOString();
    const run = (): void => void take(snooze(until));
    return { id: title, title, icon: 'moon', hint: formatTime(until), run };
  };

  const usual = usualSnoozeTimes(now, timeZone()).map(optionFor);
  const wake: Option = { id: 'wake', title: 'Wake now', icon: 'flash', run: () => void take(WAKE) };
  if (alerts.some((alert) => isSnoozed(alert, now))) usual.unshift(wake);
  else if (alerts.length < ids.length) usual.push(wake);
  const typed = typedSnoozeTimes(text, now, timeZone()).map(optionFor);
  return (
    <Picker
      label={`Snooze ${nameOfAlerts(ids)}`}
      options={typed.length > 0 ? typed : optionsMatching(usual, text)}
      notice="Or type a length, such as 90m or 3d, or a later date as YYYY-MM-DD HH:MM."
      text={text}
      onType={setText}
      onClose={onClose}
    />
  );
}
