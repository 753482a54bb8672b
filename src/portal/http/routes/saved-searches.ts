import type { Route } from '../route.ts';

export const savedSearchRoutes: Route[] = [];
