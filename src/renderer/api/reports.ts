import { queryOptions, type UseQueryOptions } from '@tanstack/react-query';
import { z } from 'zod';
import { referenceList, referenceSchema, type Reference } from '#shared/api/basics.ts';
import { ENTRY_STATUSES } from '#shared/api/catalogue.ts';
import type { SourceVersion } from '#shared/api/record.ts';
import {
  relatedEntriesSchema,
  type GradeChange,
  type ReportChange,
} from '#shared/api/report-writes.ts';
import { reportSchema, type Report } from '#shared/api/reports.ts';
import type { ReportKind } from '#shared/report-kinds.ts';
import { callApi } from './client.ts';
import type { ListSource } from './lists.ts';

const FINISHED = 'issue/finished_intel';
const RAW = 'issue/raw_intel';

const citedTechniqueSchema = referenceSchema.extend({
  status: z.enum(ENTRY_STATUSES).default('live'),
  replaced_by: referenceList,
});
export type CitedTechnique = z.infer<typeof citedTechniqueSchema>;

const detailSchema = reportSchema.extend({ attcks: z.array(citedTechniqueSchema) });
export type ReportDetail = z.infer<typeof detailSchema>;

export function reportsIn(kind: ReportKind): ListSource<Report> {
  return { path: `issue/${kind}`, schema: reportSchema };
}

export function reportQuery(kind: ReportKind, id: string | number): UseQueryOptions<ReportDetail> {
  const { path } = reportsIn(kind);
  const parameters = { include: 'user_state,attcks,editable' };
  return queryOptions<ReportDetail>({
    queryKey: [path, 'one', String(id)],
    queryFn: ({ signal }) =>
      callApi(`${path}/${encodeURIComponent(id)}`, detailSchema, { parameters, signal }),
  });
}

/** What each source said, with its original JSON. It can be large, so it is asked for apart. */
export function reportVersionsQuery({ collection, id }: Report): UseQueryOptions<SourceVersion[]> {
  const { path } = reportsIn(collection);
  const parameters = { include: 'versions' };
  return queryOptions<SourceVersion[]>({
    queryKey: [path, 'versions', id],
    queryFn: async ({ signal }) =>
      (await callApi(`${path}/${id}`, reportSchema, { parameters, signal })).versions ?? [],
  });
}

export function chosenEntriesQuery(id: number): UseQueryOptions<Reference[]> {
  return queryOptions<Reference[]>({
    queryKey: [FINISHED, 'related', id],
    // A form starts from this once, so it must never be served from the cache.
    gcTime: 0,
    queryFn: async ({ signal }) =>
      (await callApi(`${FINISHED}/${id}/related`, relatedEntriesSchema, { signal })).data,
  });
}

export function markReport(id: number, isRead: boolean): Promise<unknown> {
  return callApi(`notifications/read/${id}`, z.unknown(), { method: isRead ? 'POST' : 'DELETE' });
}

export function writeReport(body: ReportChange): Promise<Report> {
  return callApi(FINISHED, reportSchema, { method: 'POST', body });
}

export function editReport(id: number, body: ReportChange, version?: number): Promise<Report> {
  const headers = { 'If-Match': String(version ?? '*') };
  return callApi(`${FINISHED}/${id}`, reportSchema, { method: 'PATCH', body, headers });
}

export function gradeReport(id: number, body: GradeChange): Promise<Report> {
  return callApi(`${RAW}/${id}`, reportSchema, { method: 'PATCH', body });
}

export function promoteReport(id: number, note: string): Promise<Report> {
  const body = { analysts_note: note };
  return callApi(`${RAW}/${id}/promote`, reportSchema, { method: 'POST', body });
}
