// oxlint-disable-next-line no-restricted-imports
import { PopoverNext, Spinner, type PopoverNextProps } from '@blueprintjs/core';
import type { ReactElement, ReactNode } from 'react';
import { NO_FADE, useReturnedFocus } from './returned-focus.ts';

/** For a menu's button, which `loading` would disable just as the focus comes back to it. */
export const BUSY_ICON = <Spinner size={16} />;

/**
 * Gives the focus back only if it would be lost. Blueprint's own always does, and so takes it from
 * the field whose click closed the popover.
 */
export function Popover({ content, ...props }: PopoverNextProps): ReactElement {
  return (
    <PopoverNext
      {...props}
      {...NO_FADE}
      shouldReturnFocusOnClose={false}
      content={<ReturningFocus>{content}</ReturningFocus>}
    />
  );
}

function ReturningFocus({ children }: { children: ReactNode }): ReactNode {
  useReturnedFocus();
  return children;
}
