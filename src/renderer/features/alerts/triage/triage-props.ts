import type { Alert } from '#shared/api/tickets.ts';

export type TriageAction =
  | 'acknowledge'
  | 'unacknowledge'
  | 'resolve'
  | 'unresolve'
  | 'assign'
  | 'note'
  | 'priority'
  | 'snooze'
  | 'wake';

export interface TriageProps {
  /** The alerts to act on. With none, the bar shows nothing and only undo works. */
  alerts: readonly Alert[];
  /** Exactly what to act on, for a selection of which `alerts` holds only the loaded part. */
  ids?: readonly number[];
  /** Called in the key press or click itself, before the portal answers. */
  onChanged?: (action: TriageAction, ids: number[]) => void;
  /** Called when a change is undone, so that the queue can go back to its alerts. */
  onUndone?: (ids: number[]) => void;
}
