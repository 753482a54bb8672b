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
        path: 'malwarekits',
        lazy: {
          Component: async () =>
            (await import('#renderer/features/catalogues/malware-kits.tsx')).MalwareKitsPage,
        },
      },
      {
        path: 'attck',
        lazy: {
          Component: async () =>
            (await import('#renderer/features/catalogues/techniques.tsx')).TechniquesPage,
        },
      },
      {
        path: 'sources',
        lazy: {
          Component: async () =>
            (await import('#renderer/features/catalogues/sources.tsx')).SourcesPage,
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
