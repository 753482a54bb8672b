import { Button, NonIdealState, Spinner } from '@blueprintjs/core';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { accountQuery } from '#renderer/api/account.ts';
import { explain, hasCode, hasStatus } from '#renderer/api/client.ts';
import { Muted } from './layout.tsx';
import { PremiumUpsell } from './premium-upsell.tsx';

export function Loading({ title }: { title?: string }): ReactElement {
  return (
    <NonIdealState
      icon={<Spinner size={28} aria-label={title ?? 'Loading'} />}
      description={title}
    />
  );
}

/** The error page. A few codes have a page of their own. */
export function Failure({ error, onRetry }: { error: Error; onRetry: () => void }): ReactElement {
  const retry = <Button icon="refresh" text="Retry" onClick={onRetry} />;
  const { message } = error;
  if (hasStatus(error, 400)) {
    const title = "Your search didn't match any results";
    return <NonIdealState icon="search" title={title} description={message} />;
  }
  if (hasStatus(error, 402)) return <PremiumUpsell />;
  if (hasStatus(error, 403)) {
    return <NonIdealState icon="lock" title="You do not have access" description={message} />;
  }
  if (hasCode(error, 'Offline')) {
    return (
      <NonIdealState
        icon="offline"
        title="Not available offline"
        description={message}
        action={retry}
      />
    );
  }
  const description = (
    <>
      <Apology />
      <Muted>{explain(error)}</Muted>
    </>
  );
  return <NonIdealState icon="error" title="Sorry" description={description} action={retry} />;
}

function Apology(): ReactElement {
  // It only reads the cache: the account's query may be the very one that failed.
  const portal = useQuery({ ...accountQuery, enabled: false }).data?.portal;
  const address = portal?.support_email ? ` at ${portal.support_email}` : '';
  return (
    <p>
      We seem to be having an issue loading this content.
      {(portal?.is_team || address) &&
        ` Please retry or contact your dedicated customer success manager${address} for further assistance.`}
    </p>
  );
}

interface Props<Data> {
  query: UseQueryResult<Data>;
  loadingTitle?: string;
  children: (data: Data) => ReactNode;
}

/** Renders a query's data, or its loading or error state. Old data outlasts a failed refresh. */
export function Loaded<Data>({ query, loadingTitle, children }: Props<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (query.error) return <Failure error={query.error} onRetry={() => void query.refetch()} />;
  return <Loading title={loadingTitle} />;
}
