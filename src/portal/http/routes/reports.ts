import * as schemas from '#shared/api/report-writes.ts';
import { finishedIntelligence, rawIntelligence } from '../../collections/reports.ts';
import { chosenEntriesOf } from '../../ingest/report-links.ts';
import { editReport, gradeReport, promoteReport, writeReport } from '../../ingest/write-report.ts';
import type { Written } from '../../ingest/write-report.ts';
import { showRecord } from '../../store/query/list-records.ts';
import { getRecord } from '../../store/records.ts';
import { defineRoute, type Call, type Route } from '../route.ts';
import { servedSchema } from '../served-schema.ts';

const finishedPath = `/v0/${finishedIntelligence.path}`;
const rawPath = `/v0/${rawIntelligence.path}`;
const response = servedSchema(finishedIntelligence);

/** Commits a write and answers its report. A job then links the entries that the text names. */
async function save(
  { stores, tasks, commit }: Call<unknown, unknown>,
  write: () => Written,
): Promise<unknown> {
  let written: Written | undefined;
  const report = await commit(() => {
    written = write();
    return showRecord(stores, finishedIntelligence, written.id);
  });
  if (written) await tasks.add({ kind: 'detection', owner: written.owner });
  return report;
}

export const reportRoutes: Route[] = [
  defineRoute(
    {
      method: 'post',
      path: finishedPath,
      access: 'analyst',
      permission: 'intelligence',
      summary: 'Write a finished report',
      status: 201,
      body: schemas.newReportSchema,
      response,
    },
    (call) => save(call, () => writeReport(call.stores, call.body)),
  ),
  defineRoute(
    {
      method: 'patch',
      path: `${finishedPath}/{id}`,
      access: 'analyst',
      permission: 'intelligence',
      summary: 'Edit a finished report',
      body: schemas.reportChangeSchema,
      response,
    },
    (call) => {
      const target = { id: call.id, version: call.expectedVersion };
      return save(call, () => editReport(call.stores, target, call.body));
    },
  ),
  defineRoute(
    {
      method: 'get',
      path: `${finishedPath}/{id}/related`,
      access: 'member',
      permission: 'intelligence',
      summary: 'List the entries that an analyst related to a report',
      response: schemas.relatedEntriesSchema,
    },
    ({ stores, id }) => ({
      data: chosenEntriesOf(stores, getRecord(stores, finishedIntelligence, id).id),
    }),
  ),
  defineRoute(
    {
      method: 'patch',
      path: `${rawPath}/{id}`,
      access: 'analyst',
      permission: 'intelligence',
      summary: "Grade a raw item's information reliability, or name its attack vectors",
      body: schemas.gradeSchema,
      response: servedSchema(rawIntelligence),
    },
    ({ stores, id, body, expectedVersion, commit }) =>
      commit(() => {
        gradeReport(stores, { id, version: expectedVersion }, body);
        return showRecord(stores, rawIntelligence, id);
      }),
  ),
  defineRoute(
    {
      method: 'post',
      path: `${rawPath}/{id}/promote`,
      access: 'analyst',
      permission: 'intelligence',
      summary: 'Promote raw intelligence to finished, once',
      body: schemas.promotionSchema,
      response,
    },
    (call) => save(call, () => promoteReport(call.stores, call.id, call.body.analysts_note)),
  ),
];
