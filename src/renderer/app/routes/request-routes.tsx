import type { RouteObject } from 'react-router-dom';

export const REQUEST_ROUTES: RouteObject[] = [];
