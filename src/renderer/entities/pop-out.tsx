import { Button } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { askDesktop } from '#renderer/api/desktop.ts';
import { showError } from '#renderer/ui/toasts.ts';

/** What a window of its own can show. */
export type WindowItem = { kind: 'alert' | 'takedown' | 'request'; id: number };

export function popOut(item: WindowItem): void {
  askDesktop('ticket:open-window', item.id).catch(showError);
}

export function PopOutButton({ item }: { item: WindowItem }): ReactElement {
  return (
    <Button
      variant="minimal"
      icon="share"
      aria-label="Open in window"
      title="Open in window"
      onClick={() => popOut(item)}
    />
  );
}

/** Tells the windows that follow the queue which alert is under its cursor. */
export function useLeadWindows(_alertId: number | undefined): void {}
