import { useQuery } from '@tanstack/react-query';
import { memo, useMemo, useState, type ReactElement } from 'react';
import { useAccount } from '#renderer/api/account.ts';
import { queueQuery, shiftQuery, type QueueReply } from '#renderer/api/queue.ts';
import { useEarlyQuery } from '#renderer/api/use-early-query.ts';
import { HandOverButton } from '#renderer/entities/hand-over-button.tsx';
import { IncidentTabs } from '#renderer/entities/incident-tabs.tsx';
import * as routes from '#renderer/entities/record-routes.ts';
import { VulnerabilityTabs } from '#renderer/entities/vulnerability-tabs.tsx';
import { Page } from '#renderer/ui/layout.tsx';
import { Failure, Loading } from '#renderer/ui/load-states.tsx';
import type { QueueQuery } from '#shared/api/queue.ts';
import { isNarrowed, queueRequest } from './queue-filters.ts';
import { VULNERABILITY_ALERTS } from '#shared/queue-views.ts';
import { mayShapeAlerts } from '#shared/triage-rights.ts';
import { EmptyQueue } from './empty-queue.tsx';
import { FilterBar } from './filter-bar.tsx';
import { NewAlertButton } from './new-alert-button.tsx';
import { useQueueAddress, type FilterProps } from './queue-address.ts';
import { QueuePanes } from './queue-panes.tsx';
import styles from './queue.module.css';
import { SavedViews } from './saved-views.tsx';
import { ShiftFilter } from './shift-filter.tsx';

const AREAS = {
  alerts: {
    title: 'Incident Management',
    route: routes.ALERT_LIST_ROUTE,
    listRoute: routes.ALERT_LIST_ROUTE,
    scope: '',
  },
  vulnerabilities: {
    title: 'Vulnerabilities',
    route: routes.VULNERABILITIES_ROUTE,
    listRoute: routes.VULNERABILITY_ALERT_LIST_ROUTE,
    scope: VULNERABILITY_ALERTS,
  },
};
type Area = keyof typeof AREAS;

const NO_COUNTS = { open: 0, new: 0, acknowledged: 0, pending: 0, snoozed: 0, resolved: 0, all: 0 };

export function QueuePage({ area }: { area: Area }): ReactElement {
  const { title, route, listRoute, scope } = AREAS[area];
  const address = useQueueAddress(route, listRoute);
  const { filters, changeFilters, issue } = address;
  const [createdId, setCreatedId] = useState<number>();

  const { name: userName } = useAccount();
  const shift = useQuery(shiftQuery);
  const shiftEndedAt = shift.data?.last_ended_at ?? null;
  const request = useMemo(
    () => queueRequest(filters, { userName, shiftEndedAt, scope }),
    [filters, userName, shiftEndedAt, scope],
  );
  const isKnown = !filters.shift || !shift.isPending;
  const query = useEarlyQuery(queueQuery(request), isKnown);
  const { data, error, isPlaceholderData } = query;
  // The panes outlast a refused filter, because its text is being typed in one of them.
  const queue = useMemo(() => data ?? (error && emptyReply(request)), [data, error, request]);
  const failure =
    !data && error ? <Failure error={error} onRetry={() => void query.refetch()} /> : undefined;
  const hasNoAlerts = data?.counts.all === 0 && !isPlaceholderData && !isNarrowed(filters);

  const controls = (
    <Controls area={area} filters={filters} onChange={changeFilters} onCreated={setCreatedId} />
  );
  return (
    <Page title={title} controls={controls}>
      {hasNoAlerts && !issue ? (
        <EmptyQueue />
      ) : (
        <div className={styles.page}>
          <FilterBar filters={filters} counts={data?.counts} onChange={changeFilters} />
          {queue ? (
            <QueuePanes
              queue={queue}
              isStale={isPlaceholderData}
              address={address}
              failure={failure}
              createdId={createdId}
            />
          ) : (
            <Loading />
          )}
        </div>
      )}
    </Page>
  );
}

function emptyReply(request: QueueQuery): QueueReply {
  return { request, ids: [], groups: [], counts: NO_COUNTS, wakes_at: null };
}

type ControlProps = FilterProps & { area: Area; onCreated: (id: number) => void };

const Controls = memo(function Controls({ area, onCreated, ...filtering }: ControlProps) {
  const account = useAccount();
  return (
    <>
      {area === 'alerts' ? (
        <IncidentTabs current="alerts" />
      ) : (
        <VulnerabilityTabs current="alerts" />
      )}
      <div className={styles.controls}>
        <ShiftFilter {...filtering} />
        <SavedViews {...filtering} />
        <HandOverButton />
        {area === 'alerts' && mayShapeAlerts(account) && <NewAlertButton onCreated={onCreated} />}
      </div>
    </>
  );
});
