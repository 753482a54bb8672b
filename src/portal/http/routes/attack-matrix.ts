import type { Route } from '../route.ts';

export const attackMatrixRoutes: Route[] = [];
