import { Hono } from 'hono';
import { ApiError } from '#shared/api-error.ts';
import { sqliteCodeOf } from '../store/database.ts';
import type { Incoming, Route } from './route.ts';

/** Serves routes under `/api`. Whoever calls it has already decided who is asking. */
export function createApp(routes: Route[]): Hono<{ Bindings: Pick<Incoming, 'stores' | 'tasks'> }> {
  const app = new Hono<{ Bindings: Pick<Incoming, 'stores' | 'tasks'> }>({ strict: false });
  for (const route of routes) {
    app.on(route.method, patternOf(route), async ({ env, req }) => {
      const reply = await route.respond({ ...env, request: req.raw, id: req.param('id') ?? '' });
      if (reply instanceof Response) return reply;
      return Response.json(reply, { status: route.status ?? 200 });
    });
  }
  for (const pattern of new Set(routes.map(patternOf))) {
    app.all(pattern, ({ req }) =>
      errorResponse(new ApiError('MethodNotAllowed', `${req.path} does not take ${req.method}.`)),
    );
  }
  app.notFound(({ req }) =>
    errorResponse(new ApiError('NotFound', `There is no route ${req.path}.`)),
  );
  app.onError((error) => errorResponse(asApiError(error)));
  return app;
}

function patternOf({ path }: Route): string {
  return `/api${path.replace('{id}', ':id')}`;
}

function asApiError(error: Error): ApiError {
  if (error instanceof ApiError) return error;
  console.error(error);
  if (sqliteCodeOf(error) === 'SQLITE_FULL') {
    return new ApiError('WorkspaceUnavailable', 'The disk is full, so the change was not saved.');
  }
  return new ApiError('InternalError', 'The portal could not complete this request.');
}

function errorResponse(error: ApiError): Response {
  return Response.json(error.body, { status: error.status });
}
