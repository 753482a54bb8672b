import { Navigate, type RouteObject } from 'react-router-dom';
import { QueuePage } from '#renderer/features/alerts/queue-page.tsx';
import { TicketPrint } from '#renderer/features/alerts/ticket-print.tsx';
import { TicketWindow } from '#renderer/features/alerts/ticket.tsx';
import { SettingsPage } from '#renderer/features/settings/settings-page.tsx';
import { DesktopSettings } from '#renderer/features/settings/desktop-settings.tsx';
import { Loading } from '#renderer/ui/load-states.tsx';
import { Crashed, PageNotFound } from './route-errors.tsx';
import { CATALOGUE_ROUTES } from './routes/catalogue-routes.tsx';
import { INTELLIGENCE_ROUTES } from './routes/intelligence-routes.tsx';
import { LOOKUP_ROUTES } from './routes/lookup-routes.tsx';
import { SEARCH_ROUTES } from './routes/search-routes.tsx';
import { SIGNAL_ROUTES } from './routes/signal-routes.tsx';
import { Home, MainWindow, Shell, SideWindow } from './windows.tsx';

/** Pages that need the table or select libraries load on first use, to keep the start quick. */
const PAGES: RouteObject[] = [
  {
    path: 'incidentmanagement',
    element: <QueuePage />,
    children: [
      { index: true, element: null },
      { path: 'alert/issue/:issue', element: null },
    ],
  },
  { path: 'analytics', element: <Navigate replace to="intelligence" /> },
  ...CATALOGUE_ROUTES,
  ...INTELLIGENCE_ROUTES,
  ...LOOKUP_ROUTES,
  ...SEARCH_ROUTES,
  ...SIGNAL_ROUTES,
  {
    path: 'settings',
    element: <SettingsPage />,
    children: [
      { index: true, element: <Navigate replace to="organisation" /> },
      {
        path: 'organisation',
        lazy: {
          Component: async () => (await import('./organisation-pages.tsx')).OrganisationSettings,
        },
      },
      { path: 'desktop', element: <DesktopSettings /> },
    ],
  },
  { path: '*', element: <PageNotFound /> },
];

export const ROUTES: RouteObject[] = [
  {
    errorElement: <Crashed />,
    hydrateFallbackElement: <Loading />,
    children: [
      { path: 'print/alert/:issue', element: <TicketPrint /> },
      {
        path: 'window',
        element: <SideWindow />,
        children: [{ path: 'alert/:issue', element: <TicketWindow /> }],
      },
      {
        element: <MainWindow />,
        children: [
          { index: true, element: <Home /> },
          {
            path: 'welcome',
            lazy: { Component: async () => (await import('./organisation-pages.tsx')).FirstRun },
          },
          { element: <Shell />, children: [{ errorElement: <Crashed />, children: PAGES }] },
        ],
      },
    ],
  },
];
