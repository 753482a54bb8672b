import { Button, Callout, Dialog, DialogBody } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { GENERIC_MESSAGE } from '#renderer/api/client.ts';
import { LoginFlow } from './login-flow.tsx';
import styles from './sign-in-again.module.css';

/** It opens over the page, so the route and any draft stay as they are. */
export function SignInAgain({ username }: { username: string }): ReactElement {
  const [isOpen, setOpen] = useState(true);
  if (!isOpen) {
    return (
      <Callout compact className={styles.reminder} intent="warning" icon={null} role="status">
        You are signed out.
        <Button size="small" intent="primary" text="Sign in" onClick={() => setOpen(true)} />
      </Callout>
    );
  }
  return (
    <Dialog
      isOpen
      portalClassName={styles.above}
      icon="log-in"
      title="Sign in again"
      canOutsideClickClose={false}
      onClose={() => setOpen(false)}
    >
      <DialogBody>
        <p>{GENERIC_MESSAGE} Your sign-in has ended. What you were doing is still here.</p>
        <LoginFlow username={username} />
      </DialogBody>
    </Dialog>
  );
}
