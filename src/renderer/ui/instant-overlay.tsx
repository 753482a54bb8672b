import { useState, type ReactElement, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { topModal } from './commands.ts';
import styles from './instant-overlay.module.css';
import { useReturnedFocus } from './returned-focus.ts';

/** The props for the Blueprint overlay inside an `InstantOverlay`. */
export const INSTANT = {
  lazy: false,
  usePortal: false,
  transitionName: 'none',
  transitionDuration: 0,
};

/**
 * For an overlay that a key opens. Blueprint's own portal takes three renders to appear, and what a
 * quick typist has typed by then is lost. This one has the focus before the next key.
 */
export function InstantOverlay({ children }: { children: ReactNode }): ReactElement {
  // An open modal would take the focus back from anything outside itself.
  const [parent] = useState(() => topModal() ?? document.body);
  useReturnedFocus();
  return createPortal(<div className={styles.screen}>{children}</div>, parent);
}
