import type { RouteObject } from 'react-router-dom';
import { QueuePage } from '#renderer/features/alerts/queue-page.tsx';

export const ALERT_ROUTES: RouteObject[] = [
  {
    path: 'incidentmanagement',
    element: <QueuePage />,
    children: [
      { index: true, element: null },
      { path: 'alert/issue/:issue', element: null },
    ],
  },
];
