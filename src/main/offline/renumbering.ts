import { FIRST_OFFLINE_ID } from '#shared/api/sync.ts';
import type { PortalRequest } from '../local-portal/portal-connection.ts';
import { jsonIn, replaceJson } from './request-json.ts';

const TEN_DIGITS = /(?<!\d)\d{10}(?!\d)/g;

export function isOfflineId(id: number): boolean {
  return id >= FIRST_OFFLINE_ID;
}

/** Puts the portal's id wherever a request names a ticket by the number that it got offline. */
export async function renumber(
  request: PortalRequest,
  realIds: ReadonlyMap<number, number>,
): Promise<PortalRequest> {
  if (realIds.size === 0) return request;
  const rewrite = (text: string): string =>
    text.replace(TEN_DIGITS, (digits) => String(realIds.get(Number(digits)) ?? digits));

  const moved = { ...request, url: rewrite(request.url) };
  const json = JSON.stringify((await jsonIn(request)) ?? null);
  const rewritten = rewrite(json);
  return rewritten === json ? moved : replaceJson(moved, JSON.parse(rewritten));
}
