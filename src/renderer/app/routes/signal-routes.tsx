import type { RouteObject } from 'react-router-dom';
import { gated } from '#renderer/entities/module-gate.tsx';

export const SIGNAL_ROUTES: RouteObject[] = [
  gated('signals', {
    path: 'signal/:id',
    lazy: {
      Component: async () =>
        (await import('#renderer/features/signals/signal-page.tsx')).SignalPage,
    },
  }),
];
