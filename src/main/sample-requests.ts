import { z } from 'zod';
import { pageOf } from '#shared/api/basics.ts';
import { DAY_MS } from '#shared/durations.ts';
import { REQUEST_COLLECTIONS } from '#shared/request-status.ts';
import type { AskPortal } from './ask-portal.ts';

const idSchema = z.object({ id: z.int() });
const fieldsSchema = z.record(z.string(), z.string());
const sampleRequestSchema = z.object({
  collection: z.enum(REQUEST_COLLECTIONS),
  due_in_days: z.int(),
  /** A filter that finds the alert that it is about. */
  alert: z.string().optional(),
  fields: fieldsSchema,
  files: fieldsSchema.default({}),
  changes: z.array(fieldsSchema).default([]),
});
const sampleSchema = z.object({ credits: z.int(), requests: z.array(sampleRequestSchema) });

/** Grants credits and sends requests, unless a start that was interrupted has done so. */
export async function sendSampleRequests(send: AskPortal, sample: unknown): Promise<void> {
  const { credits, requests } = sampleSchema.parse(sample);
  if (z.object({ total: z.int() }).parse(await send('/v0/credits')).total > 0) return;

  const grant = { amount: credits, note: 'Sample allowance' };
  await send('/v0/admin/credits', { method: 'POST', body: JSON.stringify(grant) });
  for (const request of requests) {
    const path = `/v0/issue/${request.collection}`;
    const incidents = request.alert ? await alertsMatching(send, request.alert) : [];
    const sent = await send(path, { method: 'POST', body: formOf(request, incidents) });
    const { id } = idSchema.parse(sent);
    for (const change of request.changes) {
      await send(`${path}/${id}`, { method: 'PATCH', body: JSON.stringify(change) });
    }
  }
}

async function alertsMatching(send: AskPortal, filter: string): Promise<number[]> {
  const page = await send(`/v0/issue/incidents?filter=${encodeURIComponent(filter)}`);
  const { data } = pageOf(idSchema).parse(page);
  return data.map(({ id }) => id);
}

function formOf(request: z.infer<typeof sampleRequestSchema>, incidents: number[]): FormData {
  const due = new Date(Date.now() + request.due_in_days * DAY_MS).toISOString();
  const form = new FormData();
  form.append('request', JSON.stringify({ ...request.fields, due_at: due, incidents }));
  for (const [name, text] of Object.entries(request.files)) {
    form.append('files', new File([text], name));
  }
  return form;
}
