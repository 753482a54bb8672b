import type { ReactElement } from 'react';
import { z } from 'zod';
import { accountQuery } from '#renderer/api/account.ts';
import { callApi } from '#renderer/api/client.ts';
import { profileQuery } from '#renderer/api/profile.ts';
import { queryClient } from '#renderer/api/query-client.ts';
import { asLabel } from '#renderer/ui/formats.ts';
import { UNMARKED_TLP, type Tlp } from '#shared/api/basics.ts';
import { requestSchema, SUBJECT_LABELS, type RequestActivity } from '#shared/api/requests.ts';
import { alertFields } from '#shared/api/tickets.ts';
import type { RequestCollection } from '#shared/request-status.ts';
import { attachedFiles } from './attached-files.tsx';
import { FactTable, Part, Prose, Sheet, type Fact } from './paper.tsx';
import { EvidenceTable, HistoryPart, indicatorCell, TicketsPart } from './ticket-parts.tsx';
import { namesOf, timeOrNothing, type HistoryLine } from './ticket-parts.tsx';

const printedSchema = requestSchema.extend({ incidents: z.array(alertFields).default([]) });
type PrintedRequest = z.infer<typeof printedSchema>;

const KINDS: Record<RequestCollection, string> = {
  takedowns: 'Takedown',
  rfis: 'Request',
  support: 'Support request',
};

const DEEDS: Record<RequestActivity['type'], string> = {
  created: 'Sent',
  status: 'Status',
  comment: 'Comment',
  edited: 'Edited',
  attached: 'Attached',
  checked: 'Checked',
};

export async function requestDocument(path: string): Promise<ReactElement> {
  const request = await readRequest(path);
  const { id, collection, attachments } = request;
  const isTakedown = collection === 'takedowns';
  const files = await attachedFiles(isTakedown ? 'Evidence files' : 'Attachments', attachments);
  return (
    <Sheet
      title={`${KINDS[collection]} #${id}`}
      fileName={`watchfloor-${isTakedown ? 'takedown' : 'request'}-${id}`}
      markings={markingsOf(request)}
      heading={request.name}
    >
      <FactTable
        facts={[
          ['Status', request.status],
          ['Subject', SUBJECT_LABELS[request.subject]],
          ['Urgency', isTakedown && asLabel(request.urgency)],
          ...targetFacts(request),
          ['Requested by', request.requester],
          ['Sent', timeOrNothing(request.created_at)],
          ['Due', timeOrNothing(request.due_at)],
        ]}
      />
      <Prose title="Description" text={request.description} />
      <TicketsPart title="Alerts" tickets={request.incidents} />
      {files}
      <HistoryPart lines={request.activities.map(historyLine)} />
    </Sheet>
  );
}

/** What goes to a provider: the case and its proof, with none of the team's notes or comments. */
export async function evidenceDocument(path: string): Promise<ReactElement> {
  const request = await readRequest(path);
  const files = await attachedFiles('Evidence files', request.attachments);
  const organisation = await organisationOf(request);
  const observed = request.incidents.filter(({ evidence }) => evidence.length > 0);
  return (
    <Sheet
      title={`Evidence for takedown #${request.id}`}
      fileName={`watchfloor-evidence-${request.id}`}
      markings={markingsOf(request)}
      heading={request.name}
    >
      <FactTable
        facts={[
          ...targetFacts(request),
          ['Urgency', asLabel(request.urgency)],
          ['On behalf of', organisation],
          ['Reported', timeOrNothing(request.created_at)],
        ]}
      />
      <Prose title="Description" text={request.description} />
      {observed.map(({ id, published_at: seen, evidence }) => (
        <Part key={id} title={`Observed ${timeOrNothing(seen) ?? ''}`}>
          <EvidenceTable evidence={evidence} />
        </Part>
      ))}
      {files}
    </Sheet>
  );
}

/** A workspace on this computer has no real client to name, only its profile. */
async function organisationOf({ clients }: PrintedRequest): Promise<string | undefined> {
  const { portal } = await queryClient.ensureQueryData(accountQuery);
  if (portal.is_team) return namesOf(clients);
  return (await queryClient.ensureQueryData(profileQuery)).names[0];
}

function readRequest(path: string): Promise<PrintedRequest> {
  return callApi(path, printedSchema, { parameters: { include: 'incidents' } });
}

/** What a team writes and attaches is not public, even if the alert's source is. */
function markingsOf(request: PrintedRequest): (Tlp | null)[] {
  return [UNMARKED_TLP, ...[request, ...request.incidents].map(({ tlp }) => tlp)];
}

function targetFacts(request: PrintedRequest): Fact[] {
  return [
    ['Target (defanged)', request.target && indicatorCell(request.target)],
    ['Provider', request.provider],
    ['Abuse contact', request.abuse_email],
    ["Provider's reference", request.provider_reference],
  ];
}

function historyLine(activity: RequestActivity): HistoryLine {
  return { ...activity, text: [DEEDS[activity.type], activity.detail].filter(Boolean).join(': ') };
}
