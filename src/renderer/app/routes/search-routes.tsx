import type { RouteObject } from 'react-router-dom';

export const SEARCH_ROUTES: RouteObject[] = [];
