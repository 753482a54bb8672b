import { queryOptions, type UseQueryOptions } from '@tanstack/react-query';
import { pageOf, type Page } from '#shared/api/basics.ts';
import { ledgerEntrySchema, type LedgerEntry } from '#shared/api/credits.ts';
import { callApi } from './client.ts';

export function ledgerQuery(
  clientId: number,
  range: { start: number; length: number },
): UseQueryOptions<Page<LedgerEntry>> {
  const parameters = { ...range, client_id: clientId };
  return queryOptions<Page<LedgerEntry>>({
    queryKey: ['credits', 'ledger', parameters],
    queryFn: ({ signal }) => callApi('credits', pageOf(ledgerEntrySchema), { parameters, signal }),
  });
}
