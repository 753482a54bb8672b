import { Tooltip } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { CAPABILITIES } from '#shared/api/catalogue.ts';
import { readReliability } from '#shared/reliability.ts';
import { asLabel } from './formats.ts';
import styles from './grade-badges.module.css';

type Grade = string | null | undefined;

/** One filled bar for low, up to four for advanced. Any other value shows nothing. */
export function CapabilityBadge({ capability }: { capability: Grade }): ReactElement | null {
  const level = CAPABILITIES.findIndex((each) => each === capability) + 1;
  if (!capability || level === 0) return null;
  return (
    <span className={styles.capability} title={`Capability ${level} of ${CAPABILITIES.length}`}>
      <span className={styles.bars} aria-hidden>
        {CAPABILITIES.map((each, index) => (
          <span key={each} data-filled={index < level} />
        ))}
      </span>
      {asLabel(capability)}
    </span>
  );
}

/** A source's letter or a report's number, with its meaning in a tooltip. */
export function ReliabilityBadge({ reliability }: { reliability: Grade }): ReactElement | null {
  if (!reliability) return null;
  const read = readReliability(reliability);
  if (!read) return <span>{reliability}</span>;
  const scale = /\d/.test(read.grade) ? 'Information reliability' : 'Source reliability';
  const explanation = `${scale} ${read.grade}: ${read.description}`;
  return (
    <Tooltip compact content={explanation} placement="top">
      <span className={styles.reliability} role="img" aria-label={explanation}>
        {read.grade}
      </span>
    </Tooltip>
  );
}
