import { Navigate, type RouteObject } from 'react-router-dom';

export const CATALOGUE_ROUTES: RouteObject[] = [
  {
    path: 'catalogs',
    children: [
      { index: true, element: <Navigate replace to="threatactors" /> },
      {
        path: 'threatactors',
        lazy: {
          Component: async () =>
            (await import('#renderer/features/catalogues/threat-actors.tsx')).ThreatActorsPage,
        },
      },
      {
        path: 'vulnerabilities',
        lazy: {
          Component: async () =>
            (await import('#renderer/features/catalogues/vulnerabilities.tsx')).VulnerabilitiesPage,
        },
      },
    ],
  },
];
