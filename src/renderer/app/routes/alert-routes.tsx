import { Navigate, type RouteObject } from 'react-router-dom';
import { ALERTS } from '#renderer/api/alerts.ts';
import { ALERT_LIST_ROUTE, alertRoute, takedownRoute } from '#renderer/entities/record-routes.ts';
import { TicketAlias, TicketRedirect } from '#renderer/entities/ticket-redirect.tsx';
import { QueuePage } from '#renderer/features/alerts/queue/queue-page.tsx';
import { AlertUnderParent } from './alert-under-parent.tsx';
import { VulnerabilitiesIndex } from './vulnerabilities-index.tsx';

const TICKET_TYPES = [
  { path: ALERTS.path, routeOf: alertRoute },
  { path: 'issue/takedowns', routeOf: takedownRoute },
];

const TO_ALERT = <TicketAlias routeOf={alertRoute} />;
const TO_TAKEDOWN = <TicketAlias routeOf={takedownRoute} />;
const TO_EITHER = <TicketRedirect types={TICKET_TYPES} />;

/** The queue reads the open alert from these, and stays mounted as it changes. */
const QUEUE_PLACES: RouteObject[] = [
  { index: true, element: null },
  { path: 'alert/issue/:issue', element: null },
];

export const ALERT_ROUTES: RouteObject[] = [
  { path: 'incidentmanagement', element: <QueuePage area="alerts" />, children: QUEUE_PLACES },
  { path: 'vulnerabilities', element: <VulnerabilitiesIndex /> },
  {
    path: 'vulnerabilities/alert',
    element: <QueuePage area="vulnerabilities" />,
    children: [
      { index: true, element: null },
      { path: 'issue/:issue', element: null },
    ],
  },
  { path: 'incidentmanagement/issue/:issue', element: TO_EITHER },
  { path: 'incidentmanagement/incident/:issue', element: TO_ALERT },
  { path: 'incidentmanagement/takedown/:issue', element: TO_TAKEDOWN },
  { path: 'drp', element: <Navigate replace to={ALERT_LIST_ROUTE} /> },
  { path: 'drp/issue/:issue', element: TO_EITHER },
  { path: 'drp/alert/issue/:issue', element: TO_ALERT },
  { path: 'drp/takedown/issue/:issue', element: TO_TAKEDOWN },
  { path: 'incident/:issue', element: TO_ALERT },
  { path: 'takedown/:issue', element: TO_TAKEDOWN },
  { path: ':area?/:page?/alert/issue/:issue', element: <AlertUnderParent /> },
];
