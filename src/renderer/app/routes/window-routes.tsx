import type { RouteObject } from 'react-router-dom';
import { TicketWindow } from '#renderer/features/alerts/ticket.tsx';
import { SideWindow } from '../side-window.tsx';

export const WINDOW_ROUTES: RouteObject[] = [
  {
    path: 'window',
    element: <SideWindow />,
    children: [{ path: 'alert/:issue', element: <TicketWindow /> }],
  },
];
