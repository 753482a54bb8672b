import { z } from 'zod';
import { draftListSchema, draftSchema } from '#shared/api/drafts.ts';
import { deleteDraft, listDrafts, readDraft, saveDraft } from '../../store/drafts.ts';
import { readDraftFiles, replaceDraftFiles } from '../../store/drafts.ts';
import { defineRoute, type Route } from '../route.ts';
import { readUploads } from '../submission.ts';

const path = '/v0/drafts/{id}';
const response = z.object({});

export const draftRoutes: Route[] = [
  defineRoute(
    {
      method: 'get',
      path: '/v0/drafts',
      access: 'member',
      summary: 'List your drafts',
      response: draftListSchema,
    },
    ({ stores }) => listDrafts(stores),
  ),
  defineRoute(
    {
      method: 'get',
      path,
      access: 'member',
      summary: 'Read one of your drafts',
      response: draftSchema,
    },
    ({ stores, id }) => readDraft(stores, id),
  ),
  defineRoute(
    {
      method: 'put',
      path,
      access: 'member',
      summary: 'Keep a draft under a key',
      body: draftSchema,
      response,
    },
    async ({ stores, id, body }) => {
      await stores.db.write(() => saveDraft(stores, id, body));
      return {};
    },
  ),
  defineRoute(
    { method: 'delete', path, access: 'member', summary: 'Discard a draft', response },
    async ({ stores, id }) => {
      await stores.db.write(() => deleteDraft(stores, id));
      return {};
    },
  ),
  defineRoute(
    {
      method: 'get',
      path: `${path}/files`,
      access: 'member',
      summary: "Read a draft's files",
      response: 'multipart/form-data',
    },
    ({ stores, id }) => {
      const form = new FormData();
      // Chromium cannot read a form that has no part at all.
      form.append('key', id);
      for (const { name, bytes } of readDraftFiles(stores, id)) {
        form.append('files', new File([bytes], name));
      }
      return new Response(form);
    },
  ),
  defineRoute(
    {
      method: 'put',
      path: `${path}/files`,
      access: 'member',
      summary: "Replace a draft's files",
      takesFiles: true,
      response,
    },
    async ({ stores, id, request }) => {
      const files = await readUploads(request);
      await stores.db.write(() => replaceDraftFiles(stores, id, files));
      return {};
    },
  ),
];
