import type { RouteObject } from 'react-router-dom';

export const INTELLIGENCE_ROUTES: RouteObject[] = [];
