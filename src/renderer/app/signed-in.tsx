import { useQuery } from '@tanstack/react-query';
import { lazy, Suspense, useState, type ReactElement } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router-dom';
import { accountQuery } from '#renderer/api/account.ts';
import { hasCode, hasStatus } from '#renderer/api/client.ts';
import { desktopQuery } from '#renderer/api/desktop.ts';
import { ProxyPrompt } from '#renderer/features/workspaces/proxy-prompt.tsx';
import { WorkspaceMenu } from '#renderer/features/workspaces/workspace-menu.tsx';
import { Failure, Loading } from '#renderer/ui/load-states.tsx';
import styles from './signed-in.module.css';

const SignInAgain = lazy(async () => ({
  default: (await import('#renderer/features/sign-in/sign-in-again.tsx')).SignInAgain,
}));

const RecoveryScreen = lazy(async () => ({
  default: (await import('#renderer/features/backup/recovery-screen.tsx')).RecoveryScreen,
}));

/** Around every page that needs an account. */
export function SignedIn(): ReactElement {
  return (
    <>
      <AccountGate />
      <ProxyPrompt />
    </>
  );
}

function AccountGate(): ReactElement {
  const { pathname, search } = useLocation();
  const { data: account, error, refetch } = useQuery(accountQuery);
  // A refetch clears the error for a moment, which would close a dialog that the analyst is using.
  const [lastError, setLastError] = useState(error);
  if (error && error !== lastError) setLastError(error);
  const isSignedOut = hasStatus(error, 401);
  const mustActivate = account?.force_2fa && !account.enabled_2fa;

  if (account && !mustActivate) {
    return (
      <>
        <Outlet />
        <Suspense>{isSignedOut && <SignInAgain username={account.sub} />}</Suspense>
      </>
    );
  }
  if (isSignedOut) return <Navigate replace to="/login" state={{ from: pathname + search }} />;
  if (account) {
    return <Navigate replace to={`/activate2fa?username=${encodeURIComponent(account.sub)}`} />;
  }
  const failure = error ?? (hasCode(lastError, 'WorkspaceUnavailable') ? lastError : null);
  if (!failure) return <Loading />;
  // The workspace cannot be opened or reached. This says why once, and leaves a way out of it.
  return (
    <>
      <Unavailable error={failure} onRetry={() => void refetch()} />
      <div className={styles.corner}>
        <WorkspaceMenu />
      </div>
    </>
  );
}

function Unavailable({ error, onRetry }: { error: Error; onRetry: () => void }): ReactElement {
  const desktop = useQuery(desktopQuery);
  if (!hasCode(error, 'WorkspaceUnavailable')) return <Failure error={error} onRetry={onRetry} />;
  if (desktop.isPending) return <Loading />;
  if (desktop.data?.workspace !== 'local') return <Failure error={error} onRetry={onRetry} />;
  return (
    <Suspense>
      <RecoveryScreen problem={error.message} onRetry={onRetry} />
    </Suspense>
  );
}
