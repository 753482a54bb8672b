import { Button, Dialog, DialogBody, DialogFooter, KeyComboTag } from '@blueprintjs/core';
import type { KeyboardEvent, ReactElement, ReactNode } from 'react';
import { INSTANT, InstantOverlay } from '#renderer/ui/instant-overlay.tsx';

interface Props {
  title: string;
  submitText: string;
  canSubmit: boolean;
  onSubmit: () => void;
  onClose: () => void;
  children: ReactNode;
}

/**
 * Asks for the details of a step, and closes without waiting for the portal. Enter sends it, and
 * mod+Enter does where Enter starts a new line.
 */
export function StepDialog(props: Props): ReactElement {
  const { title, submitText, canSubmit, onSubmit, onClose, children } = props;
  const submit = (): void => {
    if (!canSubmit) return;
    onClose();
    onSubmit();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, ctrlKey, metaKey, target } = event;
    if (key !== 'Enter' || !(ctrlKey || metaKey || target instanceof HTMLInputElement)) return;
    event.preventDefault();
    submit();
  };

  const actions = (
    <>
      <Button text="Cancel" onClick={onClose} />
      <Button intent="primary" text={submitText} disabled={!canSubmit} onClick={submit} />
    </>
  );
  return (
    <InstantOverlay>
      <Dialog {...INSTANT} isOpen title={title} onClose={onClose}>
        <div onKeyDown={onKeyDown}>
          <DialogBody>{children}</DialogBody>
          <DialogFooter actions={actions}>
            <KeyComboTag minimal combo="mod+enter" />
          </DialogFooter>
        </div>
      </Dialog>
    </InstantOverlay>
  );
}
