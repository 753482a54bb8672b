import {
  OpenApiGeneratorV31,
  type RouteConfig,
  type ZodContentObject,
} from '@asteasolutions/zod-to-openapi';
import { z } from 'zod';
import { errorBodySchema } from '#shared/api-error.ts';
import type { Route } from './route.ts';

const FILE = { type: 'string', format: 'binary' } as const;

export function openApiDocument(routes: Route[]): object {
  const definitions = routes.map((route) => ({
    type: 'route' as const,
    route: operationOf(route),
  }));
  return new OpenApiGeneratorV31(definitions).generateDocument({
    openapi: '3.1.0',
    info: { title: 'Watchfloor portal', version: '0' },
  });
}

function operationOf(route: Route): RouteConfig {
  const { method, path, summary, query, status = 200 } = route;
  const [, parameter] = /\{(\w+)\}/.exec(path) ?? [];
  return {
    method,
    path: `/api${path}`,
    summary,
    request: {
      query,
      params: parameter ? z.object({ [parameter]: z.string() }) : undefined,
      body: bodyOf(route),
    },
    responses: {
      [status]: { description: summary, content: replyOf(route) },
      default: { description: 'A refusal or a failure', content: asJson(errorBodySchema) },
    },
  };
}

function bodyOf({ body, form, takesFiles }: Route): NonNullable<RouteConfig['request']>['body'] {
  if (form) {
    const schema = z.object({ request: form, files: z.array(z.string().meta(FILE)).optional() });
    return { required: true, content: { ...asJson(form), 'multipart/form-data': { schema } } };
  }
  if (!takesFiles) return body && { required: true, content: asJson(body) };
  const files = { type: 'array', items: FILE } as const;
  return {
    required: true,
    content: {
      'application/octet-stream': { schema: FILE },
      'multipart/form-data': { schema: { type: 'object', properties: { files } } },
    },
  };
}

function replyOf({ response }: Route): ZodContentObject {
  return typeof response === 'string' ? { [response]: { schema: FILE } } : asJson(response);
}

function asJson(schema: z.ZodType): { 'application/json': { schema: z.ZodType } } {
  return { 'application/json': { schema } };
}
