import { Navigate, type RouteObject } from 'react-router-dom';
import { SuppressionsPage } from '#renderer/features/alerts/triage/suppressions-page.tsx';
import { OfflineStorage } from '#renderer/features/offline/storage-settings.tsx';
import { DesktopSettings } from '#renderer/features/settings/desktop-settings.tsx';
import { SettingsPage } from '#renderer/features/settings/settings-page.tsx';

export const SETTINGS_ROUTES: RouteObject[] = [
  {
    path: 'settings',
    element: <SettingsPage />,
    children: [
      { index: true, element: <Navigate replace to="organisation" /> },
      {
        path: 'organisation',
        lazy: {
          Component: async () => (await import('../organisation-pages.tsx')).OrganisationSettings,
        },
      },
      { path: 'suppressions', element: <SuppressionsPage /> },
      {
        path: 'desktop',
        element: (
          <>
            <DesktopSettings />
            <OfflineStorage />
          </>
        ),
      },
    ],
  },
];
