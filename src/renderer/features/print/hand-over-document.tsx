import type { ReactElement, ReactNode } from 'react';
import { readHandOver } from '#renderer/api/hand-over.ts';
import { describeAlerts, describeResponse } from '#renderer/entities/hand-over-words.ts';
import { asLabel, formatTime } from '#renderer/ui/formats.ts';
import { closingReasonIn, REASON_LABELS } from '#shared/activity-words.ts';
import type { HandOver, HandOverAlert, HandOverTakedown, Period } from '#shared/api/hand-over.ts';
import { defangText } from '#shared/defang.ts';
import { FactTable, Part, Prose, Quiet, Sheet, Table, type Column } from './paper.tsx';
import { indicatorCell, timeOrNothing } from './ticket-parts.tsx';

export async function handOverDocument(period: Period, note: string): Promise<ReactElement> {
  const report = await readHandOver(period);
  const { opened, closed, open, snoozed, pending, takedowns } = report;
  const named = report.clients.length > 1 ? [CLIENT] : [];
  const alert = [NUMBER, ...named, PRIORITY, TITLE];
  return (
    <Sheet
      title="Shift hand-over"
      fileName={`watchfloor-hand-over-${report.to.slice(0, 10)}`}
      markings={[report.tlp]}
      heading={`${formatTime(report.from)} to ${formatTime(report.to)}`}
    >
      <Summary report={report} />
      <Prose title="Note for the next shift" text={note} />
      <Listed title="Still open" list={open} columns={[...alert, STATUS, ASSIGNEE]} />
      <Listed title="Waiting on a takedown" list={pending} columns={[...alert, ASSIGNEE]} />
      <Listed title="Open takedowns" list={takedowns} columns={[NUMBER, ...named, ...TAKEDOWN]} />
      <Listed title="Snoozed" list={snoozed} columns={[...alert, WAKES]} />
      <Listed title="Opened" list={opened} columns={[...alert, STATUS]} />
      <Listed title="Closed" list={closed} columns={[...alert, CLOSING]} />
    </Sheet>
  );
}

function Summary({ report }: { report: HandOver }): ReactElement {
  const reasons = report.closed.by_reason.map(
    ({ reason, count }) => `${reasonLabel(reason)} ${count}`,
  );
  return (
    <FactTable
      facts={[
        ['Opened', describeAlerts(report.opened)],
        ['Closed', describeAlerts(report.closed)],
        ['Closing reasons', reasons.join(', ')],
        ['Still open', describeAlerts(report.open)],
        ['Waiting on a takedown', describeAlerts(report.pending)],
        ['Snoozed', describeAlerts(report.snoozed)],
        ['Time to acknowledge', describeResponse(report.time_to_acknowledge)],
        ['Clients', report.clients.length > 1 && report.clients.join(', ')],
        ['Prepared', `${formatTime(report.prepared_at)}, by ${report.prepared_by}`],
      ]}
    />
  );
}

function Listed<Row>(props: {
  title: string;
  list: { total: number; data: Row[] };
  columns: Column<Row>[];
}): ReactNode {
  const { total, data } = props.list;
  if (total === 0) return null;
  return (
    <Part title={`${props.title} (${total.toLocaleString('en-GB')})`}>
      {total > data.length && <Quiet>The {data.length} most urgent are listed.</Quiet>}
      <Table columns={props.columns} rows={data} />
    </Part>
  );
}

function reasonLabel(text: string | null): string {
  const reason = closingReasonIn(text);
  return reason ? REASON_LABELS[reason] : 'No reason given';
}

function titleAndNote({ name, last_note: note }: HandOverAlert): ReactNode {
  return (
    <>
      {defangText(name)}
      {note && <Quiet>{defangText(`${note.author}: ${note.text}`)}</Quiet>}
    </>
  );
}

type AlertColumn = Column<HandOverAlert>;

const NUMBER: Column<{ id: number }> = { title: 'Ticket', percent: 9, cell: ({ id }) => `#${id}` };
const CLIENT: Column<{ client: string }> = {
  title: 'Client',
  percent: 13,
  cell: (row) => row.client,
};
const PRIORITY: AlertColumn = {
  title: 'Priority',
  percent: 10,
  cell: (row) => asLabel(row.priority),
};
const TITLE: AlertColumn = { title: 'Alert and latest note', cell: titleAndNote };
const STATUS: AlertColumn = { title: 'Status', percent: 16, cell: (row) => asLabel(row.status) };
const ASSIGNEE: AlertColumn = { title: 'Assignee', percent: 14, cell: (row) => row.assignee };
const WAKES: AlertColumn = {
  title: 'Until',
  percent: 25,
  cell: (row) => timeOrNothing(row.snoozed_until),
};
const CLOSING: AlertColumn = {
  title: 'Reason and analyst',
  percent: 22,
  cell: (row) => `${reasonLabel(row.reason)}\n${row.closed_by ?? ''}`,
};

const TAKEDOWN: Column<HandOverTakedown>[] = [
  { title: 'Target', cell: ({ target, name }) => (target ? indicatorCell(target) : name) },
  {
    title: 'Provider and reference',
    percent: 24,
    cell: (row) => [row.provider, row.provider_reference].filter(Boolean).join('\n'),
  },
  { title: 'Status', percent: 20, cell: ({ status }) => status },
];
