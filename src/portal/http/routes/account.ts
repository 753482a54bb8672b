import { accountSchema, colleaguesSchema } from '#shared/api/account.ts';
import { readAccount, readColleagues } from '../../store/account.ts';
import { defineRoute, type Route } from '../route.ts';

export const accountRoutes: Route[] = [
  defineRoute(
    {
      method: 'post',
      path: '/tokeninfo',
      access: 'newcomer',
      summary: 'Say who is asking',
      response: accountSchema,
    },
    ({ stores }) => readAccount(stores),
  ),
  defineRoute(
    {
      method: 'get',
      path: '/v0/colleagues',
      access: 'member',
      summary: 'List the people that an alert can be assigned to',
      response: colleaguesSchema,
    },
    ({ stores }) => ({ data: readColleagues(stores) }),
  ),
];
