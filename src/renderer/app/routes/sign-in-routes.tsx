import type { RouteObject } from 'react-router-dom';

export const SIGN_IN_ROUTES: RouteObject[] = [];
