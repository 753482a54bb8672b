import type { ReactElement } from 'react';
import { z } from 'zod';
import { callApi } from '#renderer/api/client.ts';
import { asLabel, formatTime } from '#renderer/ui/formats.ts';
import { describeActivity, REASON_LABELS } from '#shared/activity-words.ts';
import { indicatorsOf } from '#shared/alert-indicators.ts';
import { UNMARKED_TLP } from '#shared/api/basics.ts';
import { requestFields } from '#shared/api/requests.ts';
import { alertSchema, type Activity, type Alert } from '#shared/api/tickets.ts';
import { defangText } from '#shared/defang.ts';
import { queueStateOf } from '#shared/queue-views.ts';
import { FactTable, Part, Prose, Sheet, type Fact } from './paper.tsx';
import { EvidenceTable, HistoryPart, IndicatorPart, TicketsPart } from './ticket-parts.tsx';
import { namesOf, timeOrNothing, type HistoryLine } from './ticket-parts.tsx';

const requestList = z.array(requestFields).default([]);
const printedSchema = alertSchema.extend({ takedowns: requestList, rfis: requestList });

export async function alertDocument(path: string): Promise<ReactElement> {
  const alert = await callApi(path, printedSchema, { parameters: { include: 'takedowns,rfis' } });
  const requests = [...alert.takedowns, ...alert.rfis];
  const activities = alert.client_state.flatMap((state) => state.activities);
  // The team's own words are not public, even if the alert's source is.
  const hasOwnWords = requests.length > 0 || activities.some(({ type }) => type === 'note');
  const own = hasOwnWords ? UNMARKED_TLP : null;
  return (
    <Sheet
      title={`Alert #${alert.id}`}
      fileName={`watchfloor-alert-${alert.id}`}
      markings={[alert.tlp ?? UNMARKED_TLP, own, ...requests.map(({ tlp }) => tlp)]}
      heading={alert.name}
    >
      <FactTable facts={factsOf(alert)} />
      {alert.reasons.length > 0 && (
        <Part title="Why it matched">
          <ul>
            {alert.reasons.map((reason) => (
              <li key={reason}>{defangText(reason)}</li>
            ))}
          </ul>
        </Part>
      )}
      <Prose title="Description" text={alert.description} />
      <IndicatorPart indicators={indicatorsOf(alert.iocs)} />
      {alert.evidence.length > 0 && (
        <Part title="Evidence">
          <EvidenceTable evidence={alert.evidence} />
        </Part>
      )}
      <TicketsPart title="Takedowns and requests" tickets={requests} />
      <HistoryPart lines={activities.map(historyLine)} />
    </Sheet>
  );
}

function factsOf(alert: Alert): Fact[] {
  const { assignee, reason } = alert.client_state[0] ?? {};
  const isResolved = alert.status === 'resolved';
  const wasPublishedEarlier = alert.published_at !== alert.created_at;
  return [
    ['Priority', asLabel(alert.priority)],
    ['Status', asLabel(alert.status)],
    ['Closing reason', isResolved && reason && REASON_LABELS[reason]],
    ['Snoozed until', queueStateOf(alert) === 'snoozed' && timeOrNothing(alert.snoozed_until)],
    ['Assignee', assignee ?? 'Unassigned'],
    ['Category', [alert.category, alert.subcategory].filter(Boolean).join(' › ')],
    ['Published', wasPublishedEarlier && timeOrNothing(alert.published_at)],
    ['Raised', timeOrNothing(alert.created_at)],
    ['Sources', alert.sources.map(({ name, amount }) => `${name} (${amount})`).join(', ')],
    ['Threat actors', namesOf(alert.threat_actors)],
    ['Malware kits', namesOf(alert.malware_kits)],
    ['Vulnerabilities', namesOf(alert.vulnerabilities)],
  ];
}

function historyLine(activity: Activity): HistoryLine {
  const { summary, text } = describeActivity(activity, formatTime);
  return { ...activity, text: text ? `${summary}: ${text}` : summary };
}
