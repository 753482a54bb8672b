import { queryOptions, type UseQueryOptions } from '@tanstack/react-query';
import { z } from 'zod';
import { optionalText, pageOf } from '#shared/api/basics.ts';
import type { Alert } from '#shared/api/tickets.ts';
import { quoted } from '#shared/filter/write-filter.ts';
import { hasPermission, type Module } from '#shared/permissions.ts';
import { REPORT_KINDS } from '#shared/report-kinds.ts';
import { ALERTS, TICKET_KEPT_MS } from './alerts.ts';
import { callApi } from './client.ts';

const MOST_OF_A_KIND = 20;

const relatedSchema = z.object({
  id: z.int(),
  collection: z.string(),
  name: z.string(),
  status: optionalText,
});
export type RelatedTicket = z.infer<typeof relatedSchema>;

const relatedList = z.array(relatedSchema).default([]);
const includedSchema = z.object({
  takedowns: relatedList,
  rfis: relatedList,
  finished_intel: relatedList,
  raw_intel: relatedList,
  incidents: relatedList,
});

/** An alert's takedowns, requests and reports, and the alerts that it is linked or grouped with. */
export function relatedTicketsQuery(
  { id, group }: Alert,
  modules: Module[],
): UseQueryOptions<RelatedTicket[]> {
  const reports = hasPermission(modules, 'intelligence') ? REPORT_KINDS : [];
  const parameters = { include: ['takedowns', 'rfis', 'incidents', ...reports].join(',') };
  return queryOptions<RelatedTicket[]>({
    queryKey: ['related-tickets', id, group, parameters],
    gcTime: TICKET_KEPT_MS,
    queryFn: async ({ signal }) => {
      const [included, support, grouped] = await Promise.all([
        callApi(`${ALERTS.path}/${id}`, includedSchema, { parameters, signal }),
        newest('issue/support', `incidents.id:${id}`, signal),
        group ? newest(ALERTS.path, `group:${quoted(group)}`, signal) : [],
      ]);
      const { incidents, ...others } = included;
      const all = [...Object.values(others).flat(), ...support, ...incidents, ...grouped];
      const distinct = new Map(all.map((ticket) => [ticket.id, ticket]));
      distinct.delete(id);
      return [...distinct.values()];
    },
  });
}

async function newest(path: string, filter: string, signal: AbortSignal): Promise<RelatedTicket[]> {
  const parameters = { filter, sort: '-id', length: MOST_OF_A_KIND };
  return (await callApi(`${path}/`, pageOf(relatedSchema), { parameters, signal })).data;
}
