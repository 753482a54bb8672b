import type { ReactElement } from 'react';
import { asLabel } from './formats.ts';
import styles from './risk-gauge.module.css';
import { readRisk, type Risk } from './risk-reading.ts';

const HALF_CIRCLE = 'M -40 0 A 40 40 0 0 1 40 0';

export function RiskGauge(props: Risk): ReactElement {
  const reading = readRisk(props);
  return (
    <span className={styles.gauge} data-priority={reading?.priority}>
      <svg viewBox="-46 -46 92 52" aria-hidden>
        <path className={styles.track} d={HALF_CIRCLE} />
        {reading && (
          <>
            <path
              className={styles.arc}
              d={HALF_CIRCLE}
              pathLength={180}
              strokeDasharray={`${reading.angle} 180`}
            />
            <path d="M 0 -3 L -31 0 L 0 3 Z" transform={`rotate(${reading.angle})`} />
          </>
        )}
        <circle r={4} />
      </svg>
      <span className={styles.reading}>
        {reading && <b>{reading.risk.toFixed(1)} </b>}
        {reading ? asLabel(reading.priority) : 'Unknown Risk'}
      </span>
    </span>
  );
}
