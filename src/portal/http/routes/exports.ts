import { z } from 'zod';
import { ApiError } from '#shared/api-error.ts';
import { listQuerySchema, pageOf } from '#shared/api/basics.ts';
import { exportedFileSchema, exportFormatsOf, exportRequestSchema } from '#shared/api/exports.ts';
import type { ExportedFile } from '#shared/api/exports.ts';
import { LIMITS } from '#shared/limits.ts';
import { countOf } from '#shared/words.ts';
import { audit } from '../../auth/audit-log.ts';
import { alerts, SUBJECTS } from '../../collections/tickets.ts';
import { COLLECTIONS } from '../../collections/collections.ts';
import { exportRecords } from '../../export/export-records.ts';
import { selectRecords, type ListPage } from '../../export/select-records.ts';
import { mayRead, type Principal } from '../../store/scope.ts';
import { defineRoute, type Incoming, type Route } from '../route.ts';
import { collectionRoutes } from './collections.ts';
import { lookupRoutes } from './lookup.ts';

const pageSchema = pageOf(z.record(z.string(), z.unknown()));

/** An export reads through the list's own route, so it holds just what the caller's screen can. */
function listAt(path: string, incoming: Incoming, tz = ''): ListPage {
  const route = [...collectionRoutes, ...lookupRoutes].find(
    (each) => each.method === 'get' && each.path === `/v0/${path}` && !path.includes('{'),
  );
  if (!route) throw new ApiError('NotFound', `There is no collection ${path}.`);
  const include = path === alerts.path ? readableSubjects(incoming.stores.principal) : '';
  return async (filter, start) => {
    const range = { start: String(start), length: String(LIMITS.pageLength) };
    const query = new URLSearchParams({ filter, include, tz, ...range });
    const request = new Request(new URL(`?${query.toString()}`, incoming.request.url));
    return pageSchema.parse(await route.respond({ ...incoming, request }));
  };
}

/** Those that an alert does not carry unless asked. */
function readableSubjects(principal: Principal): string {
  return Object.entries(SUBJECTS)
    .filter(([, { isEmbedded, to }]) => !isEmbedded && mayRead(principal, COLLECTIONS[to]))
    .map(([name]) => name)
    .join();
}

function auditExport(incoming: Incoming, path: string, file: ExportedFile): Promise<void> {
  const subject = { name: path, clientId: incoming.stores.principal.clientId };
  const detail = `${countOf(file.count, 'record')}, TLP:${file.tlp}, as ${file.file_name}`;
  return incoming.stores.db.write(() => audit(incoming, 'exported', subject, detail));
}

export const exportRoutes: Route[] = [
  defineRoute(
    {
      method: 'post',
      path: '/v0/exports',
      access: 'member',
      summary: 'Write some records, or all that a filter matches, as a file',
      query: listQuerySchema.pick({ tz: true }),
      body: exportRequestSchema,
      response: exportedFileSchema,
    },
    async ({ body, query, ...incoming }) => {
      const list = listAt(body.path, incoming, query.tz);
      const formats = exportFormatsOf(body.path);
      if (!formats.includes(body.format)) {
        const choice = formats.join(' or ');
        throw new ApiError('BadRequest', `${body.path} exports as ${choice}, not ${body.format}.`);
      }
      const file = exportRecords(incoming.stores, await selectRecords(list, body), body);
      if (incoming.visit) await auditExport(incoming, body.path, file);
      return file;
    },
  ),
];
