import { queryOptions, type UseQueryOptions } from '@tanstack/react-query';
import { assetFields, scanFields, type Asset, type ScanRecord } from '#shared/api/assets.ts';
import { identityFields, type Identity } from '#shared/api/identities.ts';
import { callApi } from './client.ts';
import type { ListSource } from './lists.ts';

export const ASSETS: ListSource<Asset> = { path: 'assets', schema: assetFields };
export const SCANS: ListSource<ScanRecord> = { path: 'scans', schema: scanFields };
export const IDENTITIES: ListSource<Identity> = { path: 'identities', schema: identityFields };

export function assetQuery(id: string): UseQueryOptions<Asset> {
  const path = `${ASSETS.path}/${encodeURIComponent(id)}`;
  return queryOptions<Asset>({
    queryKey: [ASSETS.path, 'one', id],
    queryFn: ({ signal }) => callApi(path, assetFields, { signal }),
  });
}

export function markPasswordReset(id: number, isReset: boolean): Promise<Identity> {
  const body = { password_reset: isReset };
  return callApi(`${IDENTITIES.path}/${id}`, identityFields, { method: 'PATCH', body });
}
