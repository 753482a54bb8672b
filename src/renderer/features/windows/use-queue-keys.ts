import { useEffect, useState } from 'react';
import { askDesktop, useDesktopEvent } from '#renderer/api/desktop.ts';
import { useCommands, type Command } from '#renderer/ui/commands.ts';
import { showError } from '#renderer/ui/toasts.ts';
import type { QueueKey } from '#shared/ipc/windows.ts';

/** A main window that has crashed never answers. */
const GIVE_UP_MS = 5000;

/**
 * Lets the queue be moved from any monitor. Returns whether a key is still on its way there and
 * back, in which case the alert on screen is not the one that the next key is meant for.
 */
export function useQueueKeys(): boolean {
  const [unanswered, setUnanswered] = useState(0);
  useDesktopEvent('queue:press-confirmed', () => setUnanswered((count) => Math.max(count - 1, 0)));
  useEffect(() => {
    if (unanswered === 0) return undefined;
    const timer = setTimeout(() => setUnanswered(0), GIVE_UP_MS);
    return () => clearTimeout(timer);
  }, [unanswered]);

  const command = (title: string, key: QueueKey): Command => ({
    title,
    group: 'Queue',
    keys: [key],
    run: () => {
      setUnanswered((count) => count + 1);
      askDesktop('queue:press', key).catch(showError);
    },
  });
  useCommands([command('Next alert', 'j'), command('Previous alert', 'k')]);
  return unanswered > 0;
}
