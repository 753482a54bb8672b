import { Alert, Button, Callout, Dialog, DialogBody, DialogFooter } from '@blueprintjs/core';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useBlocker } from 'react-router-dom';

interface Props {
  title: string;
  saveText: string;
  isDirty: boolean;
  isSaving: boolean;
  /** Why the last attempt to save failed. */
  problem: string | undefined;
  className?: string;
  onSave: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** A form that never loses writing by accident: every way out of it asks first. */
export function DraftDialog(props: Props): ReactElement {
  const { title, saveText, isDirty, isSaving, problem, className, onSave, onClose, children } =
    props;
  const [isClosing, setClosing] = useState(false);
  const blocker = useBlocker(isDirty && !isSaving);
  const askToClose = (): void => {
    if (isDirty) setClosing(true);
    else onClose();
  };
  const keep = (): void => {
    setClosing(false);
    blocker.reset?.();
  };
  const discard = (): void => {
    blocker.proceed?.();
    onClose();
  };

  const actions = (
    <>
      <Button text="Cancel" disabled={isSaving} onClick={askToClose} />
      <Button intent="primary" text={saveText} loading={isSaving} onClick={onSave} />
    </>
  );
  return (
    <>
      <Dialog
        isOpen
        className={className}
        title={title}
        canOutsideClickClose={false}
        onClose={askToClose}
      >
        <DialogBody>{children}</DialogBody>
        <DialogFooter actions={actions}>
          {problem && (
            <Callout compact intent="danger" role="alert">
              {problem}
            </Callout>
          )}
        </DialogFooter>
      </Dialog>
      <Alert
        isOpen={isClosing || blocker.state === 'blocked'}
        intent="danger"
        cancelButtonText="Keep writing"
        confirmButtonText="Discard"
        canEscapeKeyCancel
        onCancel={keep}
        onConfirm={discard}
      >
        <p>Discard what you have written?</p>
      </Alert>
    </>
  );
}
