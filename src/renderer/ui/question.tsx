import { Alert, type AlertProps } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useReturnedFocus } from './returned-focus.ts';

/**
 * Asks before something is lost. Mount it only while it asks: an alert that fades out takes the
 * focus back at the end, from wherever the analyst has begun to type.
 */
export function Question(props: Omit<AlertProps, 'isOpen'>): ReactElement {
  useReturnedFocus();
  return <Alert isOpen canEscapeKeyCancel intent="danger" {...props} />;
}
