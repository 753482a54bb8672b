import { parseInput } from '#shared/api-error.ts';
import { newRequestSchema, requestChangeSchema, type RequestFields } from '#shared/api/requests.ts';
import { mailRequester } from '../../auth/reply-mail.ts';
import { serviceRequests, supportRequests, takedowns } from '../../collections/requests.ts';
import type { Requests } from '../../collections/requests.ts';
import { readAccount } from '../../store/account.ts';
import { readProfile } from '../../store/profiles.ts';
import type { View } from '../../store/scope.ts';
import { readPortalSettings } from '../../store/portal-settings.ts';
import { showRecord } from '../../store/query/list-records.ts';
import type { RecordKey } from '../../store/records.ts';
import { readAttachment } from '../../store/requests/attachments.ts';
import { addAttachments, changeRequest, readRequest } from '../../store/requests/change-request.ts';
import { openRequest } from '../../store/requests/open-request.ts';
import { download } from '../download.ts';
import { defineRoute, type Route } from '../route.ts';
import { servedSchema } from '../served-schema.ts';
import { contentOf, readSubmission, readUploads } from '../submission.ts';

const BYTES = 'application/octet-stream';
const MESSAGE = 'message/rfc822';

function submitRoute(collection: Requests): Route {
  return defineRoute(
    {
      method: 'post',
      path: `/v0/${collection.path}`,
      access: 'member',
      summary: `Add to ${collection.name}: JSON, or a form with a "request" part and files`,
      status: 201,
      form: newRequestSchema,
      response: servedSchema(collection),
    },
    async ({ stores, request, commit }) => {
      const submission = await readSubmission(request);
      const fields = parseInput(newRequestSchema, submission.json);
      return commit(() => {
        const { id } = openRequest(stores, collection, fields, submission.uploads);
        return showRecord(stores, collection, id);
      }, contentOf(submission));
    },
  );
}

function changeRoute(collection: Requests): Route {
  return defineRoute(
    {
      method: 'patch',
      path: `/v0/${collection.path}/{id}`,
      access: 'member',
      summary: `Move, edit or comment on one of ${collection.name}`,
      body: requestChangeSchema,
      response: servedSchema(collection),
    },
    async (call) => {
      const { stores, id, body, expectedVersion, commit } = call;
      // It stays unset for a repeat of the same Idempotency-Key, which must send no second letter.
      let answered: RecordKey | undefined;
      const reply = await commit(() => {
        const request = readRequest(stores, collection, id, expectedVersion);
        changeRequest(stores, request, body);
        const hasMoved = body.status !== undefined && body.status !== request.fields.status;
        if (hasMoved || body.comment || body.note) answered = request.row;
        return showRecord(stores, collection, id);
      });
      if (answered) mailRequester(call, answered);
      return reply;
    },
  );
}

function attachRoute(collection: Requests): Route {
  return defineRoute(
    {
      method: 'post',
      path: `/v0/${collection.path}/{id}/attachments`,
      access: 'member',
      summary: `Attach files to one of ${collection.name}`,
      takesFiles: true,
      response: servedSchema(collection),
    },
    async ({ stores, id, request, expectedVersion, commit }) => {
      const uploads = await readUploads(request);
      const attach = (): unknown => {
        addAttachments(stores, readRequest(stores, collection, id, expectedVersion), uploads);
        return showRecord(stores, collection, id);
      };
      return commit(attach, contentOf({ json: null, uploads }));
    },
  );
}

function mailRoute(collection: Requests): Route {
  return defineRoute(
    {
      method: 'get',
      path: `/v0/${collection.path}/{id}/email`,
      access: 'member',
      summary: `Write one of ${collection.name} as an unsent e-mail, with its attachments`,
      response: MESSAGE,
    },
    async ({ stores, id }) => {
      const { fields } = readRequest(stores, collection, id);
      const { composeMail } = await import('../../export/request-mail.ts');
      const bytes = await composeMail({
        request: fields,
        files: fields.attachments.map((attachment) => readAttachment(stores, attachment.id)),
        signature: signatureOf(stores, fields),
        supportEmail: readPortalSettings(stores.db).support_email,
      });
      return download({ name: `request-${fields.id}.eml`, bytes }, MESSAGE);
    },
  );
}

/** A workspace on this computer has no real user or client to name, only its profile. */
function signatureOf(view: View, { clients }: RequestFields): string[] {
  const { name, portal } = readAccount(view);
  if (!portal.is_team) return readProfile(view).names.slice(0, 1);
  return [name, ...clients.map((client) => client.name)];
}

const attachmentRoute = defineRoute(
  {
    method: 'get',
    path: '/v0/issue/attachments/{id}',
    access: 'member',
    summary: 'Download an attachment',
    response: BYTES,
  },
  ({ stores, id }) => download(readAttachment(stores, id), BYTES),
);

export const requestRoutes: Route[] = [
  ...[takedowns, serviceRequests, supportRequests].flatMap((collection) => [
    submitRoute(collection),
    changeRoute(collection),
    attachRoute(collection),
    mailRoute(collection),
  ]),
  attachmentRoute,
];
