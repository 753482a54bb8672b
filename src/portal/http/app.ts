import { Hono } from 'hono';
import { ApiError } from '#shared/api-error.ts';
import { storageFaultOf } from '../store/storage-faults.ts';
import { errorResponse, internalError } from './error-response.ts';
import type { Incoming, Route } from './route.ts';

type Bindings = Pick<Incoming, 'stores' | 'tasks' | 'uploads' | 'collectors' | 'visit'>;

export type App = Hono<{ Bindings: Bindings }>;

/** Serves routes under `/api`. Whoever calls it has already decided who is asking. */
export function createApp(routes: Route[]): App {
  const app = appOf(routes);
  for (const pattern of new Set(routes.map(patternOf))) {
    app.all(pattern, ({ req }) =>
      errorResponse(new ApiError('MethodNotAllowed', `${req.path} does not take ${req.method}.`)),
    );
  }
  app.notFound(({ req }) =>
    errorResponse(new ApiError('NotFound', `There is no route ${req.path}.`)),
  );
  return app;
}

/** Serves some routes itself, and hands every other request to the whole app. */
export function createFirstApp(routes: Route[], whole: () => Promise<App>): App {
  const app = appOf(routes);
  app.notFound(async ({ req, env }) => (await whole()).fetch(req.raw, env));
  return app;
}

function appOf(routes: Route[]): App {
  const app: App = new Hono({ strict: false });
  for (const route of routes) {
    app.on(route.method, patternOf(route), async ({ env, req }) => {
      if (env.visit) env.visit.trace.route = `/api${route.path}`;
      const reply = await route.respond({ ...env, request: req.raw, id: req.param('id') ?? '' });
      if (reply instanceof Response) return reply;
      return Response.json(reply, { status: route.status ?? 200 });
    });
  }
  app.onError((error, { env, req }) => {
    if (error instanceof ApiError) return errorResponse(error);
    if (env.visit) env.visit.trace.error = error;
    else if (!storageFaultOf(error)) console.error(error);
    return errorResponse(asApiError(error, req.method));
  });
  return app;
}

function patternOf({ path }: Route): string {
  return `/api${path.replace(/\{\w+\}/, ':id')}`;
}

function asApiError(error: Error, method: string): ApiError {
  const fault = storageFaultOf(error);
  if (fault) {
    const outcome = method === 'GET' ? 'This cannot be read' : 'The change was not saved';
    return new ApiError('WorkspaceUnavailable', `${outcome}: ${fault.cause}. ${fault.wayOn}`);
  }
  return internalError();
}
