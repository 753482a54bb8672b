import { useEffect } from 'react';
import { askDesktop } from '#renderer/api/desktop.ts';
import { showError } from '#renderer/ui/toasts.ts';

/** Tells the windows that follow the queue which alert is under its cursor. */
export function useLeadWindows(alertId: number | undefined): void {
  // An id from the address bar may be anything.
  const lead =
    alertId !== undefined && Number.isSafeInteger(alertId) && alertId > 0 ? alertId : null;
  useEffect(() => {
    askDesktop('queue:lead', lead).catch(showError);
  }, [lead]);
}
