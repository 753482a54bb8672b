import { Button } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { askDesktop } from '#renderer/api/desktop.ts';
import { showError } from '#renderer/ui/toasts.ts';
import { isWindowRoute, type WindowContent, type WindowItem } from '#shared/window-content.ts';

export type { WindowItem };

/** Opens a window for the content, or raises the one that shows it already. */
export function popOut(content: WindowContent): void {
  askDesktop('window:open', content).catch(showError);
}

/** A side window's own item has a window already, so there the button is left out. */
export function PopOutButton({ item }: { item: WindowItem }): ReactElement | null {
  const { pathname } = useLocation();
  return isWindowRoute(pathname) ? null : <OpenInWindow item={item} />;
}

export function OpenInWindow({ item }: { item: WindowItem }): ReactElement {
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
