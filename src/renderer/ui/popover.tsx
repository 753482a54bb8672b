// oxlint-disable-next-line no-restricted-imports
import { PopoverNext, type PopoverNextProps } from '@blueprintjs/core';
import type { ReactElement, ReactNode } from 'react';
import { NO_FADE, useReturnedFocus } from './returned-focus.ts';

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
