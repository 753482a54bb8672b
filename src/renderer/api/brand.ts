import { queryOptions, type UseQueryOptions } from '@tanstack/react-query';
import { brandMatchesSchema, keywordPreviewsSchema, variationsSchema } from '#shared/api/brand.ts';
import type { BrandCheck, BrandMatch, KeywordPreview } from '#shared/api/brand.ts';
import type { Brand } from '#shared/api/profile.ts';
import { callApi } from './client.ts';

export function brandCheckQuery(body: BrandCheck): UseQueryOptions<BrandMatch[]> {
  return queryOptions<BrandMatch[]>({
    queryKey: ['brand/check', body],
    queryFn: async ({ signal }) =>
      (await callApi('brand/check', brandMatchesSchema, { method: 'POST', body, signal })).data,
  });
}

export function keywordPreviewQuery(brand: Brand): UseQueryOptions<KeywordPreview[]> {
  const request = { method: 'POST', body: { brand } } as const;
  return queryOptions<KeywordPreview[]>({
    queryKey: ['brand/preview', brand],
    queryFn: async ({ signal }) =>
      (await callApi('brand/preview', keywordPreviewsSchema, { ...request, signal })).data,
  });
}

export const variationsQuery = queryOptions({
  queryKey: ['brand/variations'],
  queryFn: async ({ signal }) =>
    (await callApi('brand/variations', variationsSchema, { signal })).data,
});
