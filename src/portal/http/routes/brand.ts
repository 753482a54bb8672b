import { brandCheckSchema, brandMatchesSchema } from '#shared/api/brand.ts';
import {
  keywordPreviewRequestSchema,
  keywordPreviewsSchema,
  variationsSchema,
} from '#shared/api/brand.ts';
import { checkHosts } from '../../brand/check-hosts.ts';
import { previewKeywords } from '../../brand/preview-keywords.ts';
import { variationsOf } from '../../brand/variations.ts';
import { readCheck } from '../../store/host-checks.ts';
import { changedProfile, readProfile } from '../../store/profiles.ts';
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
  defineRoute(
    {
      method: 'post',
      path: '/v0/brand/preview',
      access: 'member',
      summary: "Show what each of a brand's keywords matches among the stored hosts",
      body: keywordPreviewRequestSchema,
      response: keywordPreviewsSchema,
    },
    async ({ stores, body, request }) => {
      const [brand = body.brand] = changedProfile(stores, { brands: [body.brand] }).brands;
      const brands = readProfile(stores).brands.filter(({ name }) => name !== brand.name);
      return { data: await previewKeywords(stores, { brand, brands }, request.signal) };
    },
  ),
  defineRoute(
    {
      method: 'get',
      path: '/v0/brand/variations',
      access: 'member',
      summary: 'List the names generated from own domains, each with its last DNS check',
      response: variationsSchema,
    },
    ({ stores }) => ({
      data: variationsOf(readProfile(stores).brands).map((host) => ({
        host,
        check: readCheck(stores, host) ?? null,
      })),
    }),
  ),
];
