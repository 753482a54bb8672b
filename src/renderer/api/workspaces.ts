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

/** A link to a page of this workspace. A team's names its portal, so that it works for a colleague. */
export async function linkTo(route: string): Promise<string> {
  const { current } = await askDesktop('workspace:list', undefined);
  const link = `watchfloor:/${route}`;
  if (current.kind !== 'team') return link;
  return `${link}${route.includes('?') ? '&' : '?'}portal=${encodeURIComponent(current.address)}`;
}
