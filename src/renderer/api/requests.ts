import { queryOptions, type UseQueryOptions } from '@tanstack/react-query';
import { pageOf } from '#shared/api/basics.ts';
import { ledgerEntrySchema } from '#shared/api/credits.ts';
import { requestSchema } from '#shared/api/requests.ts';
import type { Attachment, RequestChange, RequestTicket } from '#shared/api/requests.ts';
import { allOf } from '#shared/filter/write-filter.ts';
import { requestFrom, type RequestDraft } from '#shared/request-draft.ts';
import { kindOf, REQUEST_LISTS, type RequestKind } from '#shared/request-kinds.ts';
import { collectionFor } from '#shared/request-subject.ts';
import { callApi, formWith, hasStatus } from './client.ts';
import { askDesktop } from './desktop.ts';

export interface RequestPage {
  requests: RequestTicket[];
  total: number;
  /** For each collection, where the next page starts. Nothing on the last page. */
  next: number[] | undefined;
}

const PAGE_LENGTH = 50;

function pathOf({ collection, id }: RequestTicket): string {
  return `issue/${collection}/${id}`;
}

export function requestQuery(kind: RequestKind, id: string): UseQueryOptions<RequestTicket> {
  return queryOptions<RequestTicket>({
    queryKey: ['requests', 'one', kind, id],
    queryFn: ({ signal }) => {
      const replies = REQUEST_LISTS[kind].collections.map((collection) =>
        callApi(`issue/${collection}/${encodeURIComponent(id)}`, requestSchema, { signal }),
      );
      return Promise.any(replies).catch(({ errors }: AggregateError) => {
        throw errors.find((error) => !hasStatus(error, 404)) ?? errors[0];
      });
    },
  });
}

/** The next page of a kind's collections, merged so that the last one changed comes first. */
export async function readRequestPage(
  kind: RequestKind,
  narrowing: string,
  starts: number[],
): Promise<RequestPage> {
  const { collections } = REQUEST_LISTS[kind];
  const filter = allOf(REQUEST_LISTS[kind].filter, narrowing);
  const pages = await Promise.all(
    collections.map((collection, at) =>
      callApi(`issue/${collection}/`, pageOf(requestSchema), {
        parameters: { filter, sort: '-updated_at', start: starts[at], length: PAGE_LENGTH + 1 },
      }),
    ),
  );
  const merged = pages
    .flatMap(({ data }) => data)
    .toSorted((first, second) => (second.updated_at ?? '').localeCompare(first.updated_at ?? ''));
  const requests = merged.slice(0, PAGE_LENGTH);
  const next = collections.map(
    (name, at) => (starts[at] ?? 0) + requests.filter((each) => each.collection === name).length,
  );
  const total = pages.reduce((sum, page) => sum + page.total, 0);
  return { requests, total, next: merged.length > PAGE_LENGTH ? next : undefined };
}

/** A client's credits, or null if they are not metered. */
export function creditsQuery(clientId: number): UseQueryOptions<number | null> {
  const parameters = { client_id: clientId, length: 1 };
  return queryOptions<number | null>({
    queryKey: ['credits', 'available', clientId],
    queryFn: async ({ signal }) => {
      const ledger = await callApi('credits', pageOf(ledgerEntrySchema), { parameters, signal });
      return ledger.data[0]?.balance ?? null;
    },
  });
}

export function sendRequest(draft: RequestDraft, files: File[]): Promise<RequestTicket> {
  const body = formWith(files);
  body.append('request', JSON.stringify(requestFrom(draft)));
  const headers = { 'Idempotency-Key': draft.attempt };
  const path = `issue/${collectionFor(draft.subject ?? 'other')}/`;
  return callApi(path, requestSchema, { method: 'POST', body, headers });
}

export function changeRequest(request: RequestTicket, body: RequestChange): Promise<RequestTicket> {
  return callApi(pathOf(request), requestSchema, { method: 'PATCH', body });
}

export function attachFiles(request: RequestTicket, files: File[]): Promise<RequestTicket> {
  const body = formWith(files);
  return callApi(`${pathOf(request)}/attachments`, requestSchema, { method: 'POST', body });
}

/** Resolves to the saved file's path, or to null if the analyst cancels. */
export function saveMailDraft(request: RequestTicket): Promise<string | null> {
  const fileName = `${kindOf(request)}-${request.id}.eml`;
  return askDesktop('desktop:save-download', { path: `${pathOf(request)}/email`, fileName });
}

export function saveAttachment({ id, name }: Attachment): Promise<string | null> {
  return askDesktop('desktop:save-download', { path: `issue/attachments/${id}`, fileName: name });
}
