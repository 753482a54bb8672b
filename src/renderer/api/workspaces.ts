import { queryOptions, useMutation, type UseMutationResult } from '@tanstack/react-query';
import { askDesktop } from './desktop.ts';

export const workspacesQuery = queryOptions({
  queryKey: ['workspaces'],
  queryFn: () => askDesktop('workspace:list', undefined),
});

export function useSwitchWorkspace(
  onError: (error: Error) => void,
): UseMutationResult<void, Error, string> {
  return useMutation({ mutationFn: (id: string) => askDesktop('workspace:switch', id), onError });
}
