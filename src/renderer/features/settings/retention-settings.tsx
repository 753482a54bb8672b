import { HTMLSelect } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useAccount } from '#renderer/api/account.ts';
import { retentionQuery, saveRetention } from '#renderer/api/retention.ts';
import { Confirmation } from '#renderer/ui/confirmation.tsx';
import { Row, Section } from '#renderer/ui/layout.tsx';
import { Loaded } from '#renderer/ui/load-states.tsx';
import { showError } from '#renderer/ui/toasts.ts';
import { countOf, unique } from '#shared/words.ts';

const PERIODS = [30, 90, 180, 365, 730];

export function RetentionSettings(): ReactNode {
  return useAccount().roles.includes('ROLE_ADMIN') && <RetentionSection />;
}

function RetentionSection(): ReactElement {
  return (
    <Section title="Retention">
      <p>Old signals can be removed each day. Those that a ticket cites are always kept.</p>
      <Loaded query={useQuery(retentionQuery)}>
        {({ signal_days: days }) => <PeriodChoice days={days} />}
      </Loaded>
    </Section>
  );
}

function PeriodChoice({ days }: { days: number | null }): ReactElement {
  const [shorter, setShorter] = useState<number>();
  // The API takes any number of days.
  const periods = unique([...PERIODS, ...(days ? [days] : [])]).toSorted((a, b) => a - b);
  const options = [
    { value: '', label: 'Keep all signals' },
    ...periods.map((value) => ({ value, label: `Keep signals for ${countOf(value, 'day')}` })),
  ];
  const choose = (chosen: number | null): void => {
    if (chosen !== null && chosen < (days ?? Infinity)) setShorter(chosen);
    else saveRetention({ signal_days: chosen }).catch(showError);
  };
  return (
    <Row>
      <HTMLSelect
        aria-label="How long signals are kept"
        options={options}
        value={shorter ?? days ?? ''}
        onChange={({ currentTarget }) => choose(Number(currentTarget.value) || null)}
      />
      {shorter !== undefined && (
        <Confirmation
          verb="Remove old signals"
          act={() => saveRetention({ signal_days: shorter })}
          onClose={() => setShorter(undefined)}
        >
          Signals more than {countOf(shorter, 'day')} old are removed now and each day after, and
          imports skip them. They also leave charts and relevancy. This cannot be undone.
        </Confirmation>
      )}
    </Row>
  );
}
