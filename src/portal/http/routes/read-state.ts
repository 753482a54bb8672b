import type { Route } from '../route.ts';

export const readStateRoutes: Route[] = [];
