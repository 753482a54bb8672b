import { queryOptions, useMutation, useQueryClient } from '@tanstack/react-query';
import type { UseMutationResult, UseQueryOptions } from '@tanstack/react-query';
import { previewSchema, profileSchema, suggestionsSchema } from '#shared/api/profile.ts';
import type {
  Preview,
  Profile,
  ProfileChange,
  Suggestion,
  SuggestionQuery,
} from '#shared/api/profile.ts';
import { callApi } from './client.ts';

export const profileQuery = queryOptions({
  queryKey: ['profile'],
  queryFn: () => callApi('profile', profileSchema),
});

export function previewQuery(change: ProfileChange): UseQueryOptions<Preview> {
  return queryOptions<Preview>({
    queryKey: ['profile/preview', change],
    queryFn: ({ signal }) =>
      callApi('profile/preview', previewSchema, { method: 'POST', body: change, signal }),
  });
}

export function suggestionsQuery(parameters: SuggestionQuery): UseQueryOptions<Suggestion[]> {
  return queryOptions<Suggestion[]>({
    queryKey: ['profile/suggestions', parameters],
    queryFn: async ({ signal }) =>
      (await callApi('profile/suggestions', suggestionsSchema, { parameters, signal })).data,
  });
}

export function useSaveProfile(): UseMutationResult<Profile, Error, ProfileChange> {
  const client = useQueryClient();
  return useMutation({
    mutationFn: (change) => callApi('profile', profileSchema, { method: 'PUT', body: change }),
    onSuccess: (profile) => void client.setQueryData(profileQuery.queryKey, profile),
  });
}
