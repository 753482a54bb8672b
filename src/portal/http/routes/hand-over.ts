import type { Route } from '../route.ts';

export const handOverRoutes: Route[] = [];
