import type { RouteObject } from 'react-router-dom';

export const LOOKUP_ROUTES: RouteObject[] = [
  {
    path: 'lookup',
    lazy: {
      Component: async () => (await import('#renderer/features/lookup/lookup-page.tsx')).LookupPage,
    },
  },
];
