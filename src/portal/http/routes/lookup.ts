import { listQuerySchema, pageOf } from '#shared/api/basics.ts';
import { ipSchema } from '#shared/api/ips.ts';
import { lookupRequestSchema, lookupSchema } from '#shared/api/lookup.ts';
import { listIps, showIp } from '../../store/lookup/list-ips.ts';
import { lookUp } from '../../store/lookup/look-up.ts';
import { defineRoute, type Route } from '../route.ts';
import { summaryRoute } from './summary.ts';

export const lookupRoutes: Route[] = [
  defineRoute(
    {
      method: 'post',
      path: '/v0/lookup',
      access: 'member',
      summary: 'Find the indicators in a text, and the records that hold each',
      body: lookupRequestSchema,
      response: lookupSchema,
    },
    ({ stores, body }) => lookUp(stores, body),
  ),
  defineRoute(
    {
      method: 'get',
      path: '/v0/ips',
      access: 'member',
      summary: 'List the IP addresses that records hold, and any that the filter names',
      query: listQuerySchema,
      response: pageOf(ipSchema),
    },
    ({ stores, query }) => listIps(stores, query),
  ),
  summaryRoute({ path: 'ips', permission: 'everyone' }, listIps),
  defineRoute(
    {
      method: 'get',
      path: '/v0/ips/{id}',
      access: 'member',
      summary: 'Describe an IP address',
      response: ipSchema,
    },
    ({ stores, id }) => showIp(stores, id),
  ),
];
