import { Callout } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useAccount } from '#renderer/api/account.ts';
import { creditsQuery } from '#renderer/api/requests.ts';
import type { RequestDraft } from '#shared/request-draft.ts';
import { priceOf } from '#shared/request-status.ts';
import { collectionFor } from '#shared/request-subject.ts';
import { countOf } from '#shared/words.ts';
import { useRequestClient } from './use-request-client.ts';

const ONLY_RECORDED =
  'Nobody receives a request from this workspace: it is only recorded. To send it yourself, save an e-mail draft.';

/** Says who gets the request, and what it costs. */
export function DeliveryNote({ draft }: { draft: RequestDraft }): ReactElement {
  const { portal } = useAccount();
  const { clientId } = useRequestClient(draft);
  const { data: credits = null } = useQuery(creditsQuery(clientId));
  const collection = collectionFor(draft.subject ?? 'other');
  const price = priceOf(collection);
  const recipient = collection === 'support' ? 'To: support.' : "To: the portal's analysts.";
  return (
    <Callout
      compact
      icon="info-sign"
      intent={credits !== null && credits < price ? 'warning' : 'none'}
    >
      {portal.is_team ? recipient : ONLY_RECORDED}{' '}
      {credits !== null && draft.subject && <b>{costOf(price, credits)}</b>}
    </Callout>
  );
}

function costOf(price: number, credits: number): string {
  if (price === 0) return 'It costs no credits.';
  const cost = `It costs ${countOf(price, 'credit')}`;
  if (credits < price) return `${cost}, and none are left. Contact support to get more.`;
  return `${cost} of the ${credits.toLocaleString('en-GB')} available.`;
}
