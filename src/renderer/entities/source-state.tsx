import { Icon, Spinner, type IconProps } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { formatDuration } from '#renderer/ui/formats.ts';
import type { CollectorStatus, Health } from '#shared/api/collectors.ts';
import styles from './source-health.module.css';

const STATES: Record<Health, IconProps & { label: string }> = {
  off: { label: 'Off', icon: 'circle' },
  waiting: { label: 'Waiting to start', icon: 'time' },
  healthy: { label: 'Up to date', icon: 'tick-circle', intent: 'success' },
  partial: { label: 'Partly failed', icon: 'warning-sign', intent: 'warning' },
  failing: { label: 'Failing', icon: 'error', intent: 'danger' },
  silent: { label: 'Silent', icon: 'warning-sign', intent: 'warning' },
};

export function SourceState({ collector }: { collector: CollectorStatus }): ReactElement {
  const { health, task } = collector;
  const { label, icon, intent } = STATES[task ? 'waiting' : health];
  const isRunning = task?.status === 'running';
  return (
    <span className={styles.state}>
      {isRunning ? (
        <Spinner tagName="span" size={14} aria-hidden />
      ) : (
        <Icon icon={icon} intent={intent} size={14} />
      )}
      {isRunning ? 'Collecting' : label}
    </span>
  );
}

/** "5 min ago" or "in 2 h 0 min", as it was at `now`. */
export function relativeTime(time: string, now: number): string {
  const seconds = (Date.parse(time) - now) / 1000;
  const span = Math.abs(seconds) < 60 ? 'under a minute' : formatDuration(Math.abs(seconds));
  return seconds > 0 ? `in ${span}` : `${span} ago`;
}

export function lastSuccess({ last_success_at: time }: CollectorStatus, now: number): string {
  return time ? `Last success ${relativeTime(time, now)}` : 'No success yet';
}
