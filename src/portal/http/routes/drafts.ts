import { z } from 'zod';
import { draftSchema } from '#shared/api/drafts.ts';
import { deleteDraft, readDraft, saveDraft } from '../../store/drafts.ts';
import { defineRoute, type Route } from '../route.ts';

const path = '/v0/drafts/{id}';
const response = z.object({});

export const draftRoutes: Route[] = [
  defineRoute(
    { method: 'get', path, summary: 'Read one of your drafts', response: draftSchema },
    ({ stores, id }) => readDraft(stores, id),
  ),
  defineRoute(
    { method: 'put', path, summary: 'Keep a draft under a key', body: draftSchema, response },
    async ({ stores, id, body }) => {
      await stores.db.write(() => saveDraft(stores, id, body));
      return {};
    },
  ),
  defineRoute(
    { method: 'delete', path, summary: 'Discard a draft', response },
    async ({ stores, id }) => {
      await stores.db.write(() => deleteDraft(stores, id));
      return {};
    },
  ),
];
