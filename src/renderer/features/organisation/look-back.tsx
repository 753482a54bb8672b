import { InputGroup, Radio } from '@blueprintjs/core';
import { useState, type ReactElement, type ReactNode } from 'react';
import { formatDay } from '#renderer/ui/formats.ts';
import { Muted } from '#renderer/ui/layout.tsx';
import type { Preview } from '#shared/api/profile.ts';
import { countOf } from '#shared/words.ts';
import styles from './organisation.module.css';

/** One of the preview's periods (null is all time), or a day of the analyst's own. */
export type LookBack = { days: number | null } | { since: string };

interface Props {
  preview: Preview;
  value: LookBack;
  onChange: (value: LookBack) => void;
}

export function LookBackChoice({ preview, value, onChange }: Props): ReactElement {
  const { periods, chosen, newest_finding_at: newest } = preview;
  const since = 'since' in value ? value.since : undefined;
  const chooseDay = (day: string): void => onChange({ since: day });
  const [today] = useState(() => new Date().toISOString().slice(0, 10));
  return (
    <fieldset className={styles.lookBack}>
      <legend>Raise alerts for</legend>
      {periods.map(({ days, alerts }) => (
        <Choice
          key={days}
          isChecked={'days' in value && value.days === days}
          alerts={alerts}
          onChoose={() => onChange({ days })}
        >
          {labelOf(days)}
        </Choice>
      ))}
      <Choice
        isChecked={since !== undefined}
        alerts={since ? chosen.alerts : undefined}
        onChoose={() => chooseDay(today)}
      >
        Since a date
      </Choice>
      {since !== undefined && (
        <InputGroup
          type="date"
          aria-label="Raise alerts since"
          defaultValue={since.slice(0, 10)}
          max={today}
          onValueChange={(day) => day && chooseDay(day)}
        />
      )}
      <p>
        <Muted>
          {newest
            ? `The newest match is from ${formatDay(newest)}. `
            : 'Nothing stored matches yet. '}
          Whatever comes in later is checked as it arrives. Alerts already raised are kept.
        </Muted>
      </p>
    </fieldset>
  );
}

function labelOf(days: number | null): string {
  if (days === null) return 'All time';
  return days === 365 ? 'The last year' : `The last ${days} days`;
}

interface ChoiceProps {
  isChecked: boolean;
  alerts: number | undefined;
  onChoose: () => void;
  children: ReactNode;
}

function Choice({ isChecked, alerts, onChoose, children }: ChoiceProps): ReactElement {
  return (
    <Radio className={styles.choice} name="look-back" checked={isChecked} onChange={onChoose}>
      {children}{' '}
      <span className={styles.raised}>{alerts !== undefined && countOf(alerts, 'new alert')}</span>
    </Radio>
  );
}
