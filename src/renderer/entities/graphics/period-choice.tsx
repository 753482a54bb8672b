import { SegmentedControl } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { zoneName } from '#renderer/ui/formats.ts';
import { Muted } from '#renderer/ui/layout.tsx';
import styles from './graphics.module.css';
import { usePeriod } from './period.ts';

const PERIODS = [
  { label: 'Last year', value: 'year' },
  { label: 'All time', value: 'all' },
];

export function PeriodChoice(): ReactElement {
  const { isAllTime, setAllTime } = usePeriod();
  return (
    <div className={styles.period}>
      <SegmentedControl
        aria-label="Period"
        size="small"
        options={PERIODS}
        value={isAllTime ? 'all' : 'year'}
        onValueChange={(value) => setAllTime(value === 'all')}
      />
      <Muted>By the date of the event, in {zoneName()}</Muted>
    </div>
  );
}
