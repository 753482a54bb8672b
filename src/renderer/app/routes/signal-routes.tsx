import type { RouteObject } from 'react-router-dom';

export const SIGNAL_ROUTES: RouteObject[] = [
  {
    path: 'signal/:id',
    lazy: {
      Component: async () =>
        (await import('#renderer/features/signals/signal-page.tsx')).SignalPage,
    },
  },
];
