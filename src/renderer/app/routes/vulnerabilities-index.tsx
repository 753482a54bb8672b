import type { ReactElement } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { usePermission } from '#renderer/api/access.ts';
import { VULNERABILITY_ALERT_LIST_ROUTE } from '#renderer/entities/record-routes.ts';
import { NO_FILTERS } from '#renderer/features/alerts/queue/queue-filters.ts';
import { RankingPage } from '#renderer/features/vulnerabilities/ranking-page.tsx';

/** The ranking. An address with a queue's filter means the alerts, which also need no module. */
export function VulnerabilitiesIndex(): ReactElement {
  const { search } = useLocation();
  const isQueueAddress = Object.keys(NO_FILTERS).some((name) =>
    new URLSearchParams(search).has(name),
  );
  if (usePermission('vulnerabilities') && !isQueueAddress) return <RankingPage />;
  return <Navigate replace to={{ pathname: VULNERABILITY_ALERT_LIST_ROUTE, search }} />;
}
