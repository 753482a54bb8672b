import { matchRoutes, type RouteObject } from 'react-router-dom';
import { expect, test } from 'vitest';
import { ROUTES } from '#renderer/app/routes.tsx';
import { ALL_ROUTES } from '../e2e/support/route-table.ts';

/** The routes that an address can end at, each with its whole path. */
function endsOf(routes: RouteObject[], parent = ''): [RouteObject, string][] {
  return routes.flatMap((route) => {
    const path = [parent, route.path].filter(Boolean).join('/');
    return route.children ? endsOf(route.children, path) : [[route, path]];
  });
}

test('every route of the router is opened by a row of the route table', () => {
  const opened = new Set(ALL_ROUTES.map(({ route }) => matchRoutes(ROUTES, route)?.at(-1)?.route));
  const missing = endsOf(ROUTES).flatMap(([route, path]) => (opened.has(route) ? [] : [path]));
  expect(missing).toEqual([]);
});
