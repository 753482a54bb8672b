import type { RouteObject } from 'react-router-dom';
import { TicketPrint } from '#renderer/features/alerts/ticket-print.tsx';

export const PRINT_ROUTES: RouteObject[] = [
  { path: 'print/alert/:issue', element: <TicketPrint /> },
];
