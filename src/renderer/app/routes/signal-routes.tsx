import type { RouteObject } from 'react-router-dom';

export const SIGNAL_ROUTES: RouteObject[] = [];
