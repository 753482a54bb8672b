import { Button, Dialog, DialogBody, DialogFooter } from '@blueprintjs/core';
import type { UseMutationResult } from '@tanstack/react-query';
import type { BaseSyntheticEvent, ReactElement, ReactNode } from 'react';
import { explain } from '#renderer/api/client.ts';
import { Problem } from './problem.tsx';
import { useReturnedFocus } from './returned-focus.ts';

interface Props {
  title: string;
  submitText: string;
  sending: Pick<UseMutationResult, 'error' | 'isPending'>;
  onSubmit: (event: BaseSyntheticEvent) => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

/** A few short fields, which Enter sends. */
export function FormDialog(props: Props): ReactElement {
  const { title, submitText, sending, onSubmit, onClose, children } = props;
  useReturnedFocus();
  const actions = (
    <>
      <Button text="Cancel" onClick={onClose} />
      <Button type="submit" intent="primary" text={submitText} loading={sending.isPending} />
    </>
  );
  return (
    <Dialog isOpen title={title} canOutsideClickClose={false} onClose={onClose}>
      <form noValidate onSubmit={(event) => void onSubmit(event)}>
        <DialogBody>
          {children}
          <Problem>{sending.error && explain(sending.error)}</Problem>
        </DialogBody>
        <DialogFooter actions={actions} />
      </form>
    </Dialog>
  );
}
