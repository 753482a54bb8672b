import type { Route } from '../route.ts';

export const lookupRoutes: Route[] = [];
