import { listQuerySchema, pageOf } from '#shared/api/basics.ts';
import { signalSchema } from '#shared/api/signals.ts';
import { listVictims } from '../../store/signals/list-signals.ts';
import { defineRoute, type Route } from '../route.ts';

export const ransomwareRoutes: Route[] = [
  defineRoute(
    {
      method: 'get',
      path: '/v0/ransomware/victims',
      access: 'member',
      permission: 'ransomware',
      summary: 'List and count leak-site claims',
      query: listQuerySchema,
      response: pageOf(signalSchema),
    },
    ({ stores, query }) => listVictims(stores, query),
  ),
];
