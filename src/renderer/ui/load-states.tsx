import { Button, NonIdealState, Spinner } from '@blueprintjs/core';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { RequestError } from '#renderer/api/client.ts';

export function Loading({ title }: { title?: string }): ReactElement {
  return (
    <NonIdealState
      icon={<Spinner size={28} aria-label={title ?? 'Loading'} />}
      description={title}
    />
  );
}

export function Failure({ error, onRetry }: { error: Error; onRetry: () => void }): ReactElement {
  if (error instanceof RequestError && error.status === 400) {
    return (
      <NonIdealState
        icon="search"
        title="Your search didn't match any results"
        description={error.message}
      />
    );
  }
  return (
    <NonIdealState
      icon="error"
      title="Sorry"
      description={error.message}
      action={<Button icon="refresh" text="Retry" onClick={onRetry} />}
    />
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
