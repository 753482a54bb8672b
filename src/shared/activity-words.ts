import { CLOSING_REASONS, type Activity, type ClosingReason } from './api/tickets.ts';

export const REASON_LABELS: Record<ClosingReason, string> = {
  handled: 'Handled',
  false_positive: 'False positive',
  duplicate: 'Duplicate',
  own_asset: 'Our own asset',
  not_affected: 'Not affected',
};

export interface ActivityWords {
  /** One line, without its author: "Resolved: False positive". */
  summary: string;
  /** Free text to show beneath it. It may hold indicators, so defang it. */
  text: string | null;
}

/** An activity as people read it, on screen and on paper. */
export function describeActivity(
  activity: Activity,
  formatTime: (iso: string) => string,
): ActivityWords {
  const summary = summaryOf(activity, formatTime);
  const hasText = ['note', 'takedown', 'suppressed'].includes(activity.type);
  return {
    summary: activity.undone_at ? `${summary} (undone)` : summary,
    text: hasText ? activity.detail : null,
  };
}

export function closingReasonIn(detail: string | null): ClosingReason | null {
  return CLOSING_REASONS.find((reason) => reason === detail) ?? null;
}

function summaryOf({ type, detail }: Activity, formatTime: (iso: string) => string): string {
  const reason = closingReasonIn(detail);
  const summaries: Record<Activity['type'], () => string> = {
    created: () => 'Raised',
    updated: () => 'Evidence updated',
    new: () => 'Marked as new',
    acknowledged: () => 'Acknowledged',
    resolved: () => (reason ? `Resolved: ${REASON_LABELS[reason]}` : 'Resolved'),
    note: () => 'Note',
    assigned: () => (detail ? `Assigned to ${detail}` : 'Unassigned'),
    takedown: () => 'Takedown',
    priority: () => (detail ? `Priority set to ${detail}` : 'Priority restored'),
    snoozed: () => (detail ? `Snoozed until ${formatTime(detail)}` : 'Snooze ended'),
    suppressed: () => 'Suppressed',
  };
  return summaries[type]();
}
