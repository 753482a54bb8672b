import { useQuery } from '@tanstack/react-query';
import { useAccount } from '#renderer/api/account.ts';
import { ALERTS } from '#renderer/api/alerts.ts';
import { listQuery } from '#renderer/api/lists.ts';
import type { Alert } from '#shared/api/tickets.ts';
import { ticketIdOf, type RequestDraft } from '#shared/request-draft.ts';

interface RequestClient {
  /** The alert that the request is about, if it is about one. */
  alert: Alert | undefined;
  /** Whose request it will be, and so who pays: an alert's request is always its client's. */
  clientId: number;
}

export function useRequestClient(draft: RequestDraft): RequestClient {
  const account = useAccount();
  const ticketId = ticketIdOf(draft);
  const { data } = useQuery({
    ...listQuery(ALERTS, { resource_id: String(ticketId) }),
    enabled: ticketId !== undefined,
  });
  const alert = data?.data[0];
  const clientId = alert?.client_state[0]?.client_id ?? draft.subclient_id ?? account.client.id;
  return { alert, clientId };
}
