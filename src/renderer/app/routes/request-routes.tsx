import type { RouteObject } from 'react-router-dom';
import { requestRoute } from '#renderer/entities/record-routes.ts';
import { TicketRedirect, type TicketType } from '#renderer/entities/ticket-redirect.tsx';
import { ServiceRequestsPage, TakedownsPage } from '#renderer/features/requests/requests-page.tsx';
import { REQUEST_COLLECTIONS } from '#shared/request-status.ts';

const TICKET_TYPES: TicketType[] = REQUEST_COLLECTIONS.map((collection) => ({
  path: `issue/${collection}`,
  routeOf: ({ id }) => requestRoute({ id, collection }),
}));

/** Each page reads the open ticket from its children, and stays mounted as that changes. */
export const REQUEST_ROUTES: RouteObject[] = [
  {
    path: 'incidentmanagement/takedown',
    element: <TakedownsPage />,
    children: [
      { index: true, element: null },
      { path: 'issue/:issue', element: null },
    ],
  },
  {
    path: 'servicerequests',
    element: <ServiceRequestsPage />,
    children: [
      { index: true, element: null },
      { path: 'alert/issue/:issue', element: null },
      { path: 'support/issue/:issue', element: null },
    ],
  },
  { path: 'servicerequests/issue/:issue', element: <TicketRedirect types={TICKET_TYPES} /> },
];
