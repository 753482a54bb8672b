// The pages of the hidden print window. Each loads all that it needs before it draws anything.
import { useQuery } from '@tanstack/react-query';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import { useLocation, useParams, useSearchParams } from 'react-router-dom';
import { z } from 'zod';
import { callApi, hasStatus } from '#renderer/api/client.ts';
import { askDesktop } from '#renderer/api/desktop.ts';
import { periodSchema } from '#shared/api/hand-over.ts';
import { alertDocument } from './alert-document.tsx';
import { handOverDocument } from './hand-over-document.tsx';
import { reportDocument } from './report-document.tsx';
import { evidenceDocument, requestDocument } from './request-document.tsx';

const DOCUMENTS = {
  incidents: alertDocument,
  takedowns: requestDocument,
  rfis: requestDocument,
  support: requestDocument,
  finished_intel: reportDocument,
  raw_intel: reportDocument,
};

/** A script may ask for a takedown with a service request. */
const EVIDENCE = { takedowns: evidenceDocument, rfis: evidenceDocument };

export function TicketPrint(): ReactNode {
  const { issue = '' } = useParams();
  return useDocument(() => ticketDocument(issue, DOCUMENTS));
}

export function EvidencePrint(): ReactNode {
  const { issue = '' } = useParams();
  return useDocument(() => ticketDocument(issue, EVIDENCE));
}

export function HandOverPrint(): ReactNode {
  const [search] = useSearchParams();
  return useDocument(() =>
    handOverDocument(periodSchema.parse(Object.fromEntries(search)), search.get('note') ?? ''),
  );
}

/** An id is unique across the trackers, but does not say which one it is in. */
async function ticketDocument(
  id: string,
  documents: Record<string, (path: string) => Promise<ReactElement>>,
): Promise<ReactElement> {
  for (const [collection, makeDocument] of Object.entries(documents)) {
    try {
      return await makeDocument(`issue/${collection}/${id}`);
    } catch (error) {
      if (!hasStatus(error, 403, 404)) throw error;
    }
  }
  throw new Error('Ticket not found');
}

function useDocument(makeDocument: () => Promise<ReactElement>): ReactNode {
  const { pathname } = useLocation();
  const { data, error } = useQuery({
    queryKey: ['document', pathname],
    structuralSharing: false,
    queryFn: async () => {
      await callApi('ping', z.unknown(), { parameters: { ctx_source: 'pdf', ctx_path: pathname } });
      return makeDocument();
    },
  });
  useEffect(() => {
    if (error) void askDesktop('print:finished', { error: error.message });
  }, [error]);
  return data;
}
