import { Navigate, type RouteObject } from 'react-router-dom';
import { Loading } from '#renderer/ui/load-states.tsx';
import { Crashed, PageNotFound } from './route-errors.tsx';
import { ALERT_ROUTES } from './routes/alert-routes.tsx';
import { CATALOGUE_ROUTES } from './routes/catalogue-routes.tsx';
import { INTELLIGENCE_ROUTES } from './routes/intelligence-routes.tsx';
import { LOOKUP_ROUTES } from './routes/lookup-routes.tsx';
import { PRINT_ROUTES } from './routes/print-routes.tsx';
import { REQUEST_ROUTES } from './routes/request-routes.tsx';
import { SEARCH_ROUTES } from './routes/search-routes.tsx';
import { SETTINGS_ROUTES } from './routes/settings-routes.tsx';
import { SIGN_IN_ROUTES } from './routes/sign-in-routes.tsx';
import { SIGNAL_ROUTES } from './routes/signal-routes.tsx';
import { SignedIn } from './signed-in.tsx';
import { Home, MainWindow, Shell } from './windows.tsx';

/** Pages that need the table or select libraries load on first use, to keep the start quick. */
const PAGES: RouteObject[] = [
  ...ALERT_ROUTES,
  ...REQUEST_ROUTES,
  { path: 'analytics', element: <Navigate replace to="intelligence" /> },
  ...CATALOGUE_ROUTES,
  ...INTELLIGENCE_ROUTES,
  ...LOOKUP_ROUTES,
  ...SEARCH_ROUTES,
  ...SIGNAL_ROUTES,
  ...SETTINGS_ROUTES,
  { path: '*', element: <PageNotFound /> },
];

const MAIN_WINDOW: RouteObject = {
  element: <MainWindow />,
  children: [
    { index: true, element: <Home /> },
    {
      path: 'welcome',
      lazy: { Component: async () => (await import('./organisation-pages.tsx')).FirstRun },
    },
    { element: <Shell />, children: [{ errorElement: <Crashed />, children: PAGES }] },
  ],
};

export const ROUTES: RouteObject[] = [
  {
    errorElement: <Crashed />,
    hydrateFallbackElement: <Loading />,
    children: [
      ...PRINT_ROUTES,
      ...SIGN_IN_ROUTES,
      { element: <SignedIn />, children: [MAIN_WINDOW] },
    ],
  },
];
