import { Button } from '@blueprintjs/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { Navigate, useNavigate } from 'react-router-dom';
import { hasStatus } from '#renderer/api/client.ts';
import { forcedSetupQuery, logOut } from '#renderer/api/sign-in.ts';
import {
  ACTIVATION_FAILED,
  RecoveryCodes,
  TwoFactorSetupForm,
} from '#renderer/entities/two-factor-setup.tsx';
import { Failure, Loading } from '#renderer/ui/load-states.tsx';
import { showError } from '#renderer/ui/toasts.ts';
import { useUrlState } from '#renderer/ui/url-state.ts';
import { SignInCard } from './sign-in-card.tsx';
import styles from './sign-in.module.css';

const ACTIVATED = {
  title: 'Two-factor authentication is on',
  text: 'Log in again, with the next code from your authenticator app.',
};

export function ActivatePage(): ReactElement {
  const [username] = useUrlState('username');
  if (!username) return <Navigate replace to="/login" />;
  return (
    <SignInCard title="Set up two-factor authentication">
      <Activation username={username} />
    </SignInCard>
  );
}

function Activation({ username }: { username: string }): ReactElement {
  const navigate = useNavigate();
  const [codes, setCodes] = useState<string[]>();
  const setup = useQuery(forcedSetupQuery);
  const toLogin = (): void =>
    void navigate('/login', { replace: true, state: { username, modal: codes && ACTIVATED } });
  const cancel = useMutation({ mutationFn: logOut, onSuccess: toLogin, onError: showError });

  if (codes) {
    return (
      <>
        <RecoveryCodes codes={codes} />
        <div className={styles.aside}>
          <Button fill intent="primary" text="I have saved them" onClick={toLogin} />
        </div>
      </>
    );
  }
  if (hasStatus(setup.error, 401)) return <Navigate replace to="/login" state={{ username }} />;
  return (
    <>
      <p>
        <b>{username}</b> needs it to use this portal.
      </p>
      {setup.isPending && <Loading />}
      {setup.error && (
        <Failure error={new Error(ACTIVATION_FAILED)} onRetry={() => void setup.refetch()} />
      )}
      {setup.data && <TwoFactorSetupForm setup={setup.data} onActivated={setCodes} />}
      <div className={styles.aside}>
        <Button
          variant="minimal"
          icon="arrow-left"
          text="Back to login"
          loading={cancel.isPending}
          onClick={() => cancel.mutate()}
        />
      </div>
    </>
  );
}
