import { brandCheckSchema, brandMatchesSchema } from '#shared/api/brand.ts';
import { checkHosts } from '../../brand/check-hosts.ts';
import { changedProfile } from '../../store/profiles.ts';
import { defineRoute, type Route } from '../route.ts';

export const brandRoutes: Route[] = [
  defineRoute(
    {
      method: 'post',
      path: '/v0/brand/check',
      access: 'member',
      summary: 'Score host names against the brands. It uses no network and stores nothing',
      body: brandCheckSchema,
      response: brandMatchesSchema,
    },
    async ({ stores, body: { hosts, brands } }) => ({
      data: await checkHosts(changedProfile(stores, { brands }).brands, hosts),
    }),
  ),
];
