import { reportSchema, type Report, type ReportKind } from '#shared/api/reports.ts';
import type { ListSource } from './lists.ts';

export function reportsIn(kind: ReportKind): ListSource<Report> {
  return { path: `issue/${kind}`, schema: reportSchema };
}
