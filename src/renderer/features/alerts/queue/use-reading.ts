import { useEffect } from 'react';
import { markReport } from '#renderer/api/reports.ts';
import type { Alert } from '#shared/api/tickets.ts';

/** An alert that the cursor only passed over has not been read. */
const READING_MS = 1000;

/** What anyone has acknowledged or resolved is news to nobody. */
export function isUnread({ status, user_state: mine }: Alert): boolean {
  return status === 'new' && !mine.read;
}

/** Marks an alert as read once it has been open for a moment. */
export function useReading(alert: Alert | undefined): void {
  const id = alert && isUnread(alert) ? alert.id : undefined;
  useEffect(() => {
    if (id === undefined) return undefined;
    // If this fails the alert stays unread, which is not worth an interruption.
    const timer = setTimeout(() => void markReport(id, true).catch(() => undefined), READING_MS);
    return () => clearTimeout(timer);
  }, [id]);
}
