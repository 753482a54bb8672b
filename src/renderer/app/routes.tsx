import type { RouteObject } from 'react-router-dom';
import { DashboardPage } from '#renderer/features/dashboard/dashboard-page.tsx';
import { Loading } from '#renderer/ui/load-states.tsx';
import { Crashed, PageNotFound } from './route-errors.tsx';
import { ALERT_ROUTES } from './routes/alert-routes.tsx';
import { ANALYTICS_ROUTES } from './routes/analytics-routes.tsx';
import { CATALOGUE_ROUTES } from './routes/catalogue-routes.tsx';
import { EXPOSURE_ROUTES } from './routes/exposure-routes.tsx';
import { INTELLIGENCE_ROUTES } from './routes/intelligence-routes.tsx';
import { LOOKUP_ROUTES } from './routes/lookup-routes.tsx';
import { PRINT_ROUTES } from './routes/print-routes.tsx';
import { REQUEST_ROUTES } from './routes/request-routes.tsx';
import { SEARCH_ROUTES } from './routes/search-routes.tsx';
import { SETTINGS_ROUTES } from './routes/settings-routes.tsx';
import { SIGN_IN_ROUTES } from './routes/sign-in-routes.tsx';
import { SIGNAL_ROUTES } from './routes/signal-routes.tsx';
import { SUPPLY_CHAIN_ROUTES } from './routes/supply-chain-routes.tsx';
import { SignedIn } from './signed-in.tsx';
import { MainWindow, WelcomeFirst } from './main-window.tsx';

/** Pages that need the table or select libraries load on first use, to keep the start quick. */
const PAGES: RouteObject[] = [
  { index: true, element: <DashboardPage /> },
  ...ALERT_ROUTES,
  ...REQUEST_ROUTES,
  ...ANALYTICS_ROUTES,
  ...CATALOGUE_ROUTES,
  ...EXPOSURE_ROUTES,
  ...INTELLIGENCE_ROUTES,
  ...LOOKUP_ROUTES,
  ...SEARCH_ROUTES,
  ...SIGNAL_ROUTES,
  ...SUPPLY_CHAIN_ROUTES,
  ...SETTINGS_ROUTES,
  { path: '*', element: <PageNotFound /> },
];

const MAIN_WINDOW: RouteObject = {
  element: <MainWindow />,
  children: [
    {
      path: 'welcome',
      lazy: { Component: async () => (await import('./organisation-pages.tsx')).FirstRun },
    },
    { element: <WelcomeFirst />, children: [{ errorElement: <Crashed />, children: PAGES }] },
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
