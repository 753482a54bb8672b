import { Button, Callout, Dialog, DialogBody, DialogFooter } from '@blueprintjs/core';
import { NonIdealState } from '@blueprintjs/core';
import { useAtom } from 'jotai';
import { useState, type ReactElement } from 'react';
import { askDesktop } from '#renderer/api/desktop.ts';
import { Question } from '#renderer/ui/question.tsx';
import { NO_FADE } from '#renderer/ui/returned-focus.ts';
import { showError } from '#renderer/ui/toasts.ts';
import type { OfflineStatus, OutboxDecision } from '#shared/ipc/offline.ts';
import styles from './offline.module.css';
import { OutboxRow } from './outbox-row.tsx';
import { isOutboxOpenAtom } from './outbox-state.ts';

function decide(choice: OutboxDecision['choice'], ids: number[]): void {
  askDesktop('offline:decide', { choice, ids }).catch(showError);
}

export function OutboxDialog({ status }: { status: OfflineStatus }): ReactElement {
  const { outbox, outage, isOnDisk } = status;
  const [isOpen, setOpen] = useAtom(isOutboxOpenAtom);
  const [doomed, setDoomed] = useState<number[]>([]);
  const clashes = outbox.filter(({ state }) => state === 'clashed').map(({ id }) => id);

  const forAll = (
    <>
      <Button text="Keep theirs for all" onClick={() => setDoomed(clashes)} />
      <Button text="Apply all mine" onClick={() => decide('send', clashes)} />
    </>
  );
  return (
    <>
      <Dialog
        {...NO_FADE}
        isOpen={isOpen}
        title="Outbox"
        icon="inbox"
        className={styles.dialog}
        onClose={() => setOpen(false)}
      >
        <DialogBody>
          {outage && (
            <Callout compact intent="warning" icon="offline">
              {outage}
            </Callout>
          )}
          {!isOnDisk && outbox.length > 0 && (
            <Callout compact intent="danger">
              This computer has no keychain, so these changes are lost if Watchfloor closes.
            </Callout>
          )}
          {outbox.length === 0 && (
            <NonIdealState
              className={styles.empty}
              icon="tick-circle"
              title="The portal has all your changes"
              description="What you change offline waits here, and is sent when the portal is back."
            />
          )}
          <ol className={styles.items} aria-label="Unsent changes">
            {outbox.map((item) => (
              <OutboxRow
                key={item.id}
                item={item}
                onSend={() => decide('send', [item.id])}
                onDiscard={() => setDoomed([item.id])}
                onOpenTicket={() => setOpen(false)}
              />
            ))}
          </ol>
        </DialogBody>
        {clashes.length > 1 && <DialogFooter actions={forAll} />}
      </Dialog>
      {doomed.length > 0 && (
        <Question
          cancelButtonText="Cancel"
          confirmButtonText="Discard"
          onConfirm={() => decide('discard', doomed)}
          onClose={() => setDoomed([])}
        >
          <p>
            Discard {doomed.length > 1 ? `these ${doomed.length} changes` : 'this change'} of yours?
          </p>
        </Question>
      )}
    </>
  );
}
