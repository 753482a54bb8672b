import { useEffect, useState } from 'react';
import { askDesktop, useDesktopEvent } from '#renderer/api/desktop.ts';
import { showError } from '#renderer/ui/toasts.ts';

/** The alert under the queue's cursor: null if there is none, and undefined until that is known. */
export function useLead(): number | null | undefined {
  const [announced, setAnnounced] = useState<number | null>();
  const [atStart, setAtStart] = useState<number | null>();
  useDesktopEvent('queue:lead-changed', setAnnounced);
  useEffect(() => {
    askDesktop('queue:read-lead', undefined).then(setAtStart, showError);
  }, []);
  return announced === undefined ? atStart : announced;
}
