import { useMutation, useQueryClient, type UseMutationResult } from '@tanstack/react-query';
import { requestQuery } from '#renderer/api/requests.ts';
import type { RequestTicket } from '#shared/api/requests.ts';
import { kindOf } from '#shared/request-kinds.ts';

/** Shows the portal's answer to a change. After a refusal, it shows what a colleague did meanwhile. */
export function useRequestChange<Input>(
  change: (input: Input) => Promise<RequestTicket>,
): UseMutationResult<RequestTicket, Error, Input> {
  const client = useQueryClient();
  return useMutation({
    mutationFn: change,
    onSuccess: (saved) =>
      client.setQueryData(requestQuery(kindOf(saved), String(saved.id)).queryKey, saved),
    onSettled: () => void client.invalidateQueries(),
  });
}
