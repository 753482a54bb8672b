import type { Alert } from '#shared/api/tickets.ts';
import type { Step } from './steps.ts';

/** What a step is taken on. `alerts` may hold only the loaded part of `ids`. */
export interface Targets {
  alerts: readonly Alert[];
  ids: readonly number[];
}

/** A dialog keeps the alerts that it was opened for, even if the queue moves behind it. */
export interface DialogProps extends Targets {
  /** Answers whether the portal took the step. */
  take: (step: Step) => Promise<boolean>;
  onClose: () => void;
}
