import { z } from 'zod';
import { defineRoute, type Route } from '../route.ts';
import { alertRoutes } from './alerts.ts';
import { catalogueEditRoutes } from './catalogue-edits.ts';
import { collectionRoutes } from './collections.ts';
import { profileRoutes } from './profile.ts';
import { statusRoutes } from './status.ts';
import { taskRoutes } from './tasks.ts';

const openApiRoute = defineRoute(
  { method: 'get', path: '/v0/openapi.json', summary: 'This document', response: z.object({}) },
  async () => {
    const { openApiDocument } = await import('../openapi.ts');
    return openApiDocument(ROUTES);
  },
);

export const ROUTES: Route[] = [
  ...alertRoutes,
  ...catalogueEditRoutes,
  ...collectionRoutes,
  ...profileRoutes,
  ...statusRoutes,
  ...taskRoutes,
  openApiRoute,
];
