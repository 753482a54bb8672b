import { Button, Callout, Dialog, DialogBody, DialogFooter } from '@blueprintjs/core';
import { useState, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import { useBlocker } from 'react-router-dom';
import { useUnsavedWork } from '#renderer/api/unsaved-work.ts';
import { Question } from './question.tsx';
import { useReturnedFocus } from './returned-focus.ts';

interface Props {
  title: string;
  saveText: string;
  isDirty: boolean;
  /** The portal keeps it as a draft, so it outlasts its window. */
  isStored?: boolean;
  isSaving: boolean;
  /** Why the last attempt to save failed. */
  problem: string | undefined;
  className?: string;
  onSave: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** A form that never loses writing by accident: every way out of it asks first. Mod+Enter saves. */
export function DraftDialog(props: Props): ReactElement {
  const { title, saveText, isDirty, isSaving, problem, className, onSave, onClose, children } =
    props;
  const [isClosing, setClosing] = useState(false);
  const blocker = useBlocker(isDirty && !isSaving);
  useUnsavedWork(title, isDirty, { isStored: props.isStored });
  useReturnedFocus();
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
  const saveOnKey = ({ key, ctrlKey, metaKey, repeat }: KeyboardEvent): void => {
    if (key === 'Enter' && (ctrlKey || metaKey) && !repeat && !isSaving) onSave();
  };

  const actions = (
    <>
      <Button text="Cancel" disabled={isSaving} onClick={askToClose} />
      <Button intent="primary" text={saveText} loading={isSaving} onClick={onSave} />
    </>
  );
  return (
    <>
      {/* The dialog is drawn elsewhere, and React passes its keys up to here. */}
      <div hidden onKeyDown={saveOnKey}>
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
      </div>
      {(isClosing || blocker.state === 'blocked') && (
        <Question
          cancelButtonText="Keep writing"
          confirmButtonText="Discard"
          onCancel={keep}
          onConfirm={discard}
        >
          <p>Discard what you have written?</p>
        </Question>
      )}
    </>
  );
}
