import { Button, type ButtonProps } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { askDesktop } from '#renderer/api/desktop.ts';
import { showError } from './toasts.ts';

export function chooseFiles(): void {
  askDesktop('import:choose-files', undefined).catch(showError);
}

export function ImportButton(props: ButtonProps): ReactElement {
  return <Button icon="import" text="Import files…" onClick={chooseFiles} {...props} />;
}
