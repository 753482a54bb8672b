import { askDesktop } from '#renderer/api/desktop.ts';
import { showError } from '#renderer/ui/toasts.ts';

/** Reports the alert under the queue's cursor, now and as it moves. Returns the function that stops. */
export function watchLead(report: (id: number | null) => void): () => void {
  let isReplyWanted = true;
  const stopListening = window.watchfloor.listen('queue:lead-changed', (id) => {
    isReplyWanted = false;
    report(id);
  });
  askDesktop('queue:read-lead', undefined).then((id) => isReplyWanted && report(id), showError);
  return () => {
    isReplyWanted = false;
    stopListening();
  };
}
