import { Button } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { Fact, Facts } from '#renderer/ui/layout.tsx';
import { Popover } from '#renderer/ui/popover.tsx';
import { FIRST_ASSET_POINTS, MOST_POINTS } from '#shared/api/vulnerability-ranking.ts';
import styles from './vulnerabilities.module.css';

export function RankingRule(): ReactElement {
  const { exploited, ransomware, assets, epss, cvss } = MOST_POINTS;
  const rule = (
    <div className={styles.rule}>
      <p>Every vulnerability in your technologies or on your assets scores up to 100 points.</p>
      <Facts>
        <Fact label="Known exploited">{exploited}</Fact>
        <Fact label="Used by ransomware">{ransomware} more</Fact>
        <Fact label="On your assets">
          {FIRST_ASSET_POINTS} for the first and 1 for each other, up to {assets}
        </Fact>
        <Fact label="EPSS">The chance of exploitation, times {epss}</Fact>
        <Fact label="CVSS">The score itself, up to {cvss}</Fact>
      </Facts>
      <p>A missing figure adds nothing. Technologies match by name, and not by version.</p>
    </div>
  );
  return (
    <Popover content={rule} placement="bottom-end">
      <Button variant="minimal" icon="help" text="How it is ranked" />
    </Popover>
  );
}
