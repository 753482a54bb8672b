import type { ReactElement } from 'react';
import { timeZone } from '#renderer/api/time-zone.ts';
import { formatDay } from '#renderer/ui/formats.ts';
import type { RequestTicket } from '#shared/api/requests.ts';
import { FINISHED_STATUSES } from '#shared/request-status.ts';
import { wallClockOf } from '#shared/time-zone.ts';
import styles from './requests.module.css';

export function dayOf(time: string): string {
  return wallClockOf(time, timeZone()).slice(0, 10);
}

function isPast(time: string): boolean {
  return dayOf(time) < dayOf(new Date().toISOString());
}

export function DueDate({ request }: { request: RequestTicket }): ReactElement {
  const { due_at: due, status } = request;
  if (!due) return <>None</>;
  if (FINISHED_STATUSES.includes(status) || !isPast(due)) return <>{formatDay(due)}</>;
  return <span className={styles.overdue}>{formatDay(due)} (overdue)</span>;
}
