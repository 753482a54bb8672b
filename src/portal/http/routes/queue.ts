import type { Route } from '../route.ts';

export const queueRoutes: Route[] = [];
