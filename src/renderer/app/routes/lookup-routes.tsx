import type { RouteObject } from 'react-router-dom';

export const LOOKUP_ROUTES: RouteObject[] = [];
