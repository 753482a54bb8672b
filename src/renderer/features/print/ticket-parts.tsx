// The parts that several types of ticket have.
import type { ReactNode } from 'react';
import { TYPE_NAMES } from '#renderer/entities/indicator-types.ts';
import { asLabel, formatDay, formatTime } from '#renderer/ui/formats.ts';
import { markingOf } from '#shared/api/basics.ts';
import type { Indicator } from '#shared/api/indicators.ts';
import type { Evidence } from '#shared/api/tickets.ts';
import { defangIndicator } from '#shared/defang.ts';
import { FactTable, TablePart, type Column, type Fact } from './paper.tsx';

export function timeOrNothing(time: string | null): string | null {
  return time && formatTime(time);
}

export function namesOf(records: { name: string; external_id?: string | null }[]): string {
  const names = records.map(({ name, external_id: id }) =>
    id && id !== name ? `${name} (${id})` : name,
  );
  return names.join(', ');
}

export function indicatorCell(value: string): ReactNode {
  return <code>{defangIndicator(value)}</code>;
}

export function IndicatorPart({ indicators }: { indicators: Indicator[] }): ReactNode {
  const columns: Column<Indicator>[] = [
    { title: 'Type', percent: 12, cell: ({ type }) => TYPE_NAMES[type].label },
    { title: 'Value (defanged)', cell: ({ value }) => indicatorCell(value) },
  ];
  if (indicators.some(({ tlp }) => tlp)) {
    columns.push({ title: 'Marking', percent: 18, cell: ({ tlp }) => tlp && markingOf(tlp) });
  }
  if (indicators.some(({ comment }) => comment)) {
    columns.push({ title: 'Comment', percent: 28, cell: ({ comment }) => comment });
  }
  return <TablePart title="Indicators" columns={columns} rows={indicators} />;
}

export function EvidenceTable({ evidence }: { evidence: Evidence[] }): ReactNode {
  const groups = [...Map.groupBy(evidence, ({ label }) => label)];
  const facts = groups.map(([label, lines]): Fact => [label, lines.map(evidenceText).join('\n')]);
  return <FactTable facts={facts} />;
}

function evidenceText({ kind, value }: Evidence): string {
  if (kind === 'day') return formatDay(value);
  return kind === 'time' ? formatTime(value) : value;
}

export interface HistoryLine {
  created_at: string;
  author: string;
  text: string;
}

const HISTORY_COLUMNS: Column<HistoryLine>[] = [
  { title: 'Time', percent: 26, cell: (line) => formatTime(line.created_at) },
  { title: 'By', percent: 18, cell: ({ author }) => author },
  { title: 'What', cell: ({ text }) => text },
];

export function HistoryPart({ lines }: { lines: HistoryLine[] }): ReactNode {
  return <TablePart title="Activity" columns={HISTORY_COLUMNS} rows={lines} />;
}

interface NamedTicket {
  id: number;
  name: string;
  status: string;
}

const TICKET_COLUMNS: Column<NamedTicket>[] = [
  { title: 'Ticket', percent: 12, cell: ({ id }) => `#${id}` },
  { title: 'Title', cell: ({ name }) => name },
  { title: 'Status', percent: 30, cell: ({ status }) => asLabel(status) },
];

export function TicketsPart(props: { title: string; tickets: NamedTicket[] }): ReactNode {
  return <TablePart title={props.title} columns={TICKET_COLUMNS} rows={props.tickets} />;
}
