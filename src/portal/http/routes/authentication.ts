import type { Route } from '../route.ts';

export const authenticationRoutes: Route[] = [];
