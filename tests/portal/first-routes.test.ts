import { Hono } from 'hono';
import { expect, test } from 'vitest';
import type { Route } from '#portal/http/route.ts';
import { FIRST_ROUTES } from '#portal/http/routes/first-routes.ts';
import { ROUTES } from '#portal/http/routes/routes.ts';

/** Answers the place in the whole list of whichever route takes a request. */
function routerOf(routes: Route[]) {
  const app = new Hono();
  for (const route of routes) {
    const pattern = route.path.replace(/\{\w+\}/, ':id');
    app.on(route.method, pattern, (context) => context.json(ROUTES.indexOf(route)));
  }
  return async ({ method, path }: Route) => {
    const reply = await app.request(path.replace(/\{\w+\}/, '7'), { method: method.toUpperCase() });
    return reply.ok ? reply.json() : undefined;
  };
}

test('the routes that a portal starts with take their own requests, and no others', async () => {
  const [first, whole] = [routerOf(FIRST_ROUTES), routerOf(ROUTES)];
  for (const route of ROUTES) {
    const expected = FIRST_ROUTES.includes(route) ? await whole(route) : undefined;
    expect(await first(route), `${route.method} ${route.path}`).toBe(expected);
  }
});
