import { useEffect, useState } from 'react';

/** For an overlay that stays mounted. After a fade it would take the focus from the next field. */
export const NO_FADE = { transitionDuration: 0 };

/**
 * Gives the focus back when an overlay unmounts. Blueprint does that after a closing animation,
 * and the next key would be lost in the meantime.
 */
export function useReturnedFocus(): void {
  const [opener] = useState(document.activeElement);
  useEffect(
    () => () => {
      const isLost = document.activeElement === document.body;
      if (isLost && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    },
    [opener],
  );
}
