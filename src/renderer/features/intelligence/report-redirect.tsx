import { Button, NonIdealState } from '@blueprintjs/core';
import { useQueries } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Navigate, useLocation, useParams } from 'react-router-dom';
import { hasStatus } from '#renderer/api/client.ts';
import { summaryQuery } from '#renderer/api/lists.ts';
import { reportsIn } from '#renderer/api/reports.ts';
import { reportPath } from '#renderer/entities/report-address.ts';
import { Failure, Loading } from '#renderer/ui/load-states.tsx';
import type { ReportKind } from '#shared/api/reports.ts';

const KINDS: ReportKind[] = ['finished_intel', 'raw_intel'];

export function ReportAlias({ kind }: { kind: ReportKind }): ReactElement {
  const { issue = '' } = useParams();
  const { search } = useLocation();
  const pathname = reportPath({ collection: kind, id: encodeURIComponent(issue) });
  return <Navigate replace to={{ pathname, search }} />;
}

/** Finds out whether an id is finished or raw intelligence. One answer is enough. */
export function ReportRedirect(): ReactElement {
  const { issue = '' } = useParams();
  const queries = useQueries({
    queries: KINDS.map((kind) => summaryQuery(reportsIn(kind).path, { resource_id: issue })),
  });
  const kind = KINDS.find((_, index) => queries[index]?.data?.total);
  if (kind) return <ReportAlias kind={kind} />;
  if (queries.some(({ isPending }) => isPending)) return <Loading title="Loading ticket" />;

  const error = queries.find((query) => query.error && !hasStatus(query.error, 403, 404))?.error;
  const retry = (): void => queries.forEach((query) => void query.refetch());
  if (!error) return <NonIdealState icon="search" title="Ticket not found" />;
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
