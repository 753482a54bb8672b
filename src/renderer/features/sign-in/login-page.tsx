import { Button, Dialog, DialogBody, DialogFooter } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { accountQuery } from '#renderer/api/account.ts';
import { useUrlState } from '#renderer/ui/url-state.ts';
import { NO_FADE } from '#renderer/ui/returned-focus.ts';
import { LoginFlow } from './login-flow.tsx';
import { destinationOf, readLoginState } from './login-state.ts';
import { SignInCard } from './sign-in-card.tsx';

export function LoginPage(): ReactElement {
  const { from, username, modal } = readLoginState(useLocation().state);
  const [redirect] = useUrlState('redirect');
  const [isModalRead, setModalRead] = useState(false);
  // What the cache remembers may be a sign-in that has ended since.
  const account = useQuery({ ...accountQuery, refetchOnMount: 'always' });
  const destination = destinationOf(redirect || from);
  const closeModal = (): void => setModalRead(true);

  if (account.isSuccess && account.isFetchedAfterMount)
    return <Navigate replace to={destination} />;
  return (
    <SignInCard title="Threat Intelligence Portal">
      <LoginFlow username={username} redirect={destination} />
      <Dialog
        {...NO_FADE}
        isOpen={Boolean(modal) && !isModalRead}
        title={modal?.title}
        onClose={closeModal}
      >
        <DialogBody>{modal?.text}</DialogBody>
        <DialogFooter
          actions={<Button autoFocus intent="primary" text="OK" onClick={closeModal} />}
        />
      </Dialog>
    </SignInCard>
  );
}
