import { Button, NonIdealState } from '@blueprintjs/core';
import { useQueries } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Navigate, useLocation, useParams } from 'react-router-dom';
import { hasStatus } from '#renderer/api/client.ts';
import { summaryQuery } from '#renderer/api/lists.ts';
import { Failure, Loading } from '#renderer/ui/load-states.tsx';

type RouteOf = (ticket: { id: string }) => string;

export interface TicketType {
  /** Its collection in the API. */
  path: string;
  routeOf: RouteOf;
}

export function TicketNotFound(): ReactElement {
  return (
    <NonIdealState
      icon="search"
      title="Ticket not found"
      description="It may be in another workspace, or belong to a client that you cannot see."
    />
  );
}

/** Leads from another spelling of a ticket's route to the usual one. */
export function TicketAlias({ routeOf }: { routeOf: RouteOf }): ReactElement {
  const { issue = '' } = useParams();
  const { search } = useLocation();
  return <Navigate replace to={{ pathname: routeOf({ id: encodeURIComponent(issue) }), search }} />;
}

/** Finds out which type of ticket an id is. One answer is enough. */
export function TicketRedirect({ types }: { types: TicketType[] }): ReactElement {
  const { issue = '' } = useParams();
  const queries = useQueries({
    queries: types.map(({ path }) => summaryQuery(path, { resource_id: issue })),
  });
  const type = types.find((_, index) => queries[index]?.data?.total);
  if (type) return <TicketAlias routeOf={type.routeOf} />;
  if (queries.some(({ isPending }) => isPending)) return <Loading title="Loading ticket" />;

  const error = queries.find((query) => query.error && !hasStatus(query.error, 403, 404))?.error;
  const retry = (): void => queries.forEach((query) => void query.refetch());
  if (!error) return <TicketNotFound />;
  if (hasStatus(error, 402)) return <Failure error={error} onRetry={retry} />;
  return (
    <NonIdealState
      icon="error"
      title="Sorry"
      description="We had an issue redirecting you. Please reload the page and try again."
      action={<Button icon="refresh" text="Retry" onClick={retry} />}
    />
  );
}
