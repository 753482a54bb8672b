import { handOverSchema, periodSchema } from '#shared/api/hand-over.ts';
import { readHandOver } from '../../store/hand-over.ts';
import { defineRoute, type Route } from '../route.ts';

export const handOverRoutes: Route[] = [
  defineRoute(
    {
      method: 'get',
      path: '/v0/hand-over',
      access: 'member',
      summary: 'What was opened and closed in a period, and what is still open',
      query: periodSchema,
      response: handOverSchema,
    },
    ({ stores, query }) => readHandOver(stores, query),
  ),
];
