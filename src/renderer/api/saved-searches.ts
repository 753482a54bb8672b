import { queryOptions, useMutation, useQueryClient } from '@tanstack/react-query';
import type { UseMutationResult } from '@tanstack/react-query';
import { savedSearchesSchema, savedSearchSchema } from '#shared/api/searches.ts';
import type { NewSavedSearch, SavedSearch } from '#shared/api/searches.ts';
import { callApi } from './client.ts';

const PATH = 'saved_searches';

export const savedSearchesQuery = queryOptions({
  queryKey: [PATH],
  queryFn: async () => (await callApi(PATH, savedSearchesSchema)).data,
  // They are one user's own, so the change log, which a whole client reads, does not tell of them.
  staleTime: 0,
});

type Write<Input> = UseMutationResult<SavedSearch, Error, Input>;

function useWrite<Input>(mutationFn: (input: Input) => Promise<SavedSearch>): Write<Input> {
  const client = useQueryClient();
  return useMutation({
    mutationFn,
    onSettled: () => client.invalidateQueries({ queryKey: [PATH] }),
  });
}

export function useSaveSearch(): Write<NewSavedSearch> {
  return useWrite((body) => callApi(PATH, savedSearchSchema, { method: 'POST', body }));
}

export function useRenameSearch(id: number): Write<string> {
  return useWrite((name) =>
    callApi(`${PATH}/${id}`, savedSearchSchema, { method: 'PATCH', body: { name } }),
  );
}

export function useDeleteSearch(id: number): Write<void> {
  return useWrite(() => callApi(`${PATH}/${id}`, savedSearchSchema, { method: 'DELETE' }));
}
