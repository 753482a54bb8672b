import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { colleaguesQuery, useAccount } from '#renderer/api/account.ts';
import { optionsMatching, Picker, type Option } from '#renderer/ui/picker.tsx';
import { stateOf } from '#shared/alert-changes.ts';
import { foldText, unique } from '#shared/words.ts';
import { nameOfAlerts } from './deeds.ts';
import type { DialogProps } from './dialog-props.ts';
import { assign } from './steps.ts';

const ANY_NAME = 'Or type any name, such as a shift or another team.';

export function AssigneePicker({ alerts, ids, take, onClose }: DialogProps): ReactElement {
  const { name: me } = useAccount();
  const { data: colleagues = [], error, isPending } = useQuery(colleaguesQuery);
  const [text, setText] = useState('');
  const optionFor = (name: string | null, hint?: string): Option => ({
    id: name ?? '',
    title: name ?? 'Unassign',
    icon: name ? 'person' : 'cross',
    hint,
    run: () => void take(assign(name)),
  });

  const names = unique([me, ...colleagues.map(({ name }) => name)]);
  const known = names.map((name) => optionFor(name, name === me ? 'Me' : undefined));
  if (alerts.length < ids.length || alerts.some((alert) => stateOf(alert).assignee)) {
    known.push(optionFor(null));
  }
  const options = optionsMatching(known, text);
  // A shift or another team has no account, and can own an alert all the same.
  const typed = text.trim();
  if (typed && !isPending && !names.some((name) => foldText(name) === foldText(typed))) {
    options.push(optionFor(typed, 'Another name'));
  }

  const failure = error ? `Colleagues could not be loaded. ${error.message}` : undefined;
  return (
    <Picker
      label={`Assign ${nameOfAlerts(ids)} to`}
      options={options}
      notice={isPending ? 'Loading colleagues…' : (failure ?? ANY_NAME)}
      text={text}
      onType={setText}
      onClose={onClose}
    />
  );
}
