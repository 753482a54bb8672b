import type { ReactElement } from 'react';
import { reportsIn } from '#renderer/api/reports.ts';
import { reportPath } from '#renderer/entities/report-address.ts';
import {
  TicketAlias,
  TicketRedirect,
  type TicketType,
} from '#renderer/entities/ticket-redirect.tsx';
import type { ReportKind } from '#shared/report-kinds.ts';

function typeOf(kind: ReportKind): TicketType {
  return { path: reportsIn(kind).path, routeOf: ({ id }) => reportPath({ collection: kind, id }) };
}

export function ReportAlias({ kind }: { kind: ReportKind }): ReactElement {
  return <TicketAlias routeOf={typeOf(kind).routeOf} />;
}

export function ReportRedirect(): ReactElement {
  return <TicketRedirect types={[typeOf('finished_intel'), typeOf('raw_intel')]} />;
}
