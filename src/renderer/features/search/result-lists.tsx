import type { ReactElement } from 'react';
import { IpCard } from '#renderer/entities/ip-card.tsx';
import { ReportCard } from '#renderer/entities/report-card.tsx';
import { SignalCard } from '#renderer/entities/signal-card.tsx';
import { entitySchema } from '#shared/api/catalogue.ts';
import { ipSchema } from '#shared/api/ips.ts';
import { reportSchema } from '#shared/api/reports.ts';
import { signalSchema, titleOf } from '#shared/api/signals.ts';
import { requestFields } from '#shared/api/requests.ts';
import { alertSchema, indicatorLines } from '#shared/api/tickets.ts';
import type { TabName } from '#shared/search/tabs.ts';
import { EntityCard } from './entity-card.tsx';
import { ResultList, type ResultKind, type ResultPage } from './result-list.tsx';
import { AlertCard, RequestCard } from './ticket-cards.tsx';

type List = (page: ResultPage) => ReactElement;

function listOf<Row extends { id: number | string }>(kind: ResultKind<Row>): List {
  return (page) => <ResultList kind={kind} {...page} />;
}

const reports = listOf({
  schema: reportSchema,
  card: (report) => <ReportCard report={report} compact />,
  heading: ({ name }) => [name],
  prose: ({ description }) => description,
  texts: (report) => ({
    Indicator: indicatorLines(report.iocs),
    'Analyst note': report.analysts_note,
    Text: report.description,
    Tag: report.tags,
    ID: [String(report.id), report.external_id ?? ''],
  }),
});

const alerts = listOf({
  schema: alertSchema,
  card: (alert) => <AlertCard alert={alert} />,
  heading: ({ id, name }) => [id, name],
  prose: ({ description }) => description,
  texts: (alert) => ({
    Indicator: indicatorLines(alert.iocs),
    Description: alert.description,
    Reason: alert.reasons,
    Evidence: alert.evidence.map(({ value }) => value),
  }),
});

function requests(route: string): List {
  return listOf({
    schema: requestFields,
    card: (request) => <RequestCard request={request} route={route} />,
    heading: ({ id, name }) => [id, name],
    prose: ({ description }) => description,
    texts: ({ description }) => ({ Description: description }),
  });
}

const signals = listOf({
  schema: signalSchema,
  card: (signal) => <SignalCard signal={signal} />,
  heading: (signal) => [titleOf(signal)],
  prose: ({ summary, text }) => summary ?? text,
  texts: ({ attributes, credential, ...signal }) => ({
    Indicator: [...attributes.email, ...attributes.ip, ...attributes.hostname],
    Title: signal.title,
    Text: signal.text,
    Summary: [signal.summary ?? '', signal.ai_summary ?? ''],
    Translation: signal.translated_text,
    Tag: signal.tags,
    Author: signal.author,
    Thread: signal.thread?.title,
    Channel: signal.channel?.title,
    Account: credential?.username,
    Site: [credential?.url ?? '', credential?.hostname ?? '', credential?.domain ?? ''],
    'Password hash': credential?.hash,
    Link: signal.link,
    ID: signal.id,
  }),
});

const entities = listOf({
  schema: entitySchema,
  card: (entity) => <EntityCard entity={entity} />,
  heading: (entity) => [entity.name, entity.external_id, 'title' in entity ? entity.title : null],
  prose: ({ description }) => description,
  texts: (entity) => ({
    Alias: entity.aliases,
    Affects:
      'affected' in entity
        ? entity.affected.map(({ vendor, product }) => `${vendor} ${product ?? ''}`)
        : null,
    Description: entity.description,
  }),
});

const addresses = listOf({
  schema: ipSchema,
  card: (ip) => <IpCard ip={ip} />,
  heading: ({ ip, hostname }) => [ip, hostname],
  prose: () => null,
  texts: ({ datacenters, vpns }) => ({ Datacenter: datacenters, VPN: vpns }),
});

export const RESULT_LISTS: Record<TabName, List> = {
  finishedintel: reports,
  rawintel: reports,
  incidents: alerts,
  takedowns: requests('/incidentmanagement/takedown/issue'),
  rfis: requests('/servicerequests/alert/issue'),
  signals,
  threatactors: entities,
  malwarekits: entities,
  attcks: entities,
  sources: entities,
  vulnerabilities: entities,
  ipaddresses: addresses,
};
