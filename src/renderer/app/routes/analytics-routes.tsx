import type { ReactElement } from 'react';
import { Navigate, useLocation, useParams, type RouteObject } from 'react-router-dom';
import { gated } from '#renderer/entities/module-gate.tsx';
import { INTELLIGENCE_PATH } from '#renderer/entities/report-address.ts';
import { ANALYTICS_ROUTE, clusterRoute } from '#shared/analytics-address.ts';

/** `/analytics?query[raw]=…&tab=Signals` is a query. Alone, it is the first page of its menu. */
function AnalyticsIndex(): ReactElement {
  const { search } = useLocation();
  return <Navigate replace to={search ? ANALYTICS_ROUTE + search : INTELLIGENCE_PATH} />;
}

function Cluster(): ReactElement {
  return <Navigate replace to={clusterRoute(useParams().entity ?? '')} />;
}

export const ANALYTICS_ROUTES: RouteObject[] = [
  { path: 'analytics', element: <AnalyticsIndex /> },
  { path: 'cluster/:entity', element: <Cluster /> },
  gated('ransomware', {
    path: 'analytics/ransomware',
    lazy: {
      Component: async () =>
        (await import('#renderer/features/ransomware/ransomware-page.tsx')).RansomwarePage,
    },
  }),
  gated('analytics', {
    path: 'analytics/analytics',
    lazy: {
      Component: async () =>
        (await import('#renderer/features/analytics/analytics-page.tsx')).AnalyticsPage,
    },
  }),
];
