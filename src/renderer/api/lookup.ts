import { queryOptions, type UseQueryOptions } from '@tanstack/react-query';
import { lookupSchema, type Lookup, type LookupRequest } from '#shared/api/lookup.ts';
import { callApi } from './client.ts';

/** `textKey` stands for the text in the cache's key, which is hashed on every render. */
export function lookupQuery(textKey: string, body: LookupRequest): UseQueryOptions<Lookup> {
  return queryOptions<Lookup>({
    queryKey: ['lookup', textKey, body.types],
    queryFn: ({ signal }) => callApi('lookup', lookupSchema, { method: 'POST', body, signal }),
    // Choosing a type keeps the list, and the analyst's place in it, on screen.
    placeholderData: (previous, query) => (query?.queryKey[1] === textKey ? previous : undefined),
  });
}
