import type { RouteObject } from 'react-router-dom';
import { gated } from '#renderer/entities/module-gate.tsx';

export const EXPOSURE_ROUTES: RouteObject[] = [
  gated('easm', {
    path: 'analytics/easm',
    lazy: {
      Component: async () =>
        (await import('#renderer/features/assets/attack-surface.tsx')).AttackSurface,
    },
  }),
  gated('identity', {
    path: 'identitypanel',
    lazy: {
      Component: async () =>
        (await import('#renderer/features/identities/identity-panel.tsx')).IdentityPanel,
    },
    children: [
      { index: true, element: null },
      { path: 'entity/:identity', element: null },
    ],
  }),
];
