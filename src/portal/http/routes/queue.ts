import { newSavedViewSchema, savedViewSchema, savedViewsSchema } from '#shared/api/queue.ts';
import { queueQuerySchema, queueSchema, shiftSchema } from '#shared/api/queue.ts';
import { readQueue } from '../../store/queue/read-queue.ts';
import { deleteSavedView, listSavedViews, saveView } from '../../store/queue/saved-views.ts';
import { sharedQueueJson } from '../../store/queue/shared-queue.ts';
import { continueShift, endShift, readShift } from '../../store/queue/shifts.ts';
import { defineRoute, type Route } from '../route.ts';

const VIEWS = '/v0/queue/views';
const SHIFT = '/v0/queue/shift';

export const queueRoutes: Route[] = [
  defineRoute(
    {
      method: 'get',
      path: '/v0/queue',
      access: 'member',
      summary: 'The ids of all the alerts in a view of the queue, with its groups and counts',
      query: queueQuerySchema,
      response: queueSchema,
    },
    async ({ stores, query, visit }) => {
      if (!visit) return readQueue(stores, query);
      const headers = { 'Content-Type': 'application/json' };
      return new Response(await sharedQueueJson(stores, query), { headers });
    },
  ),
  defineRoute(
    {
      method: 'get',
      path: VIEWS,
      access: 'member',
      summary: 'List your saved views',
      response: savedViewsSchema,
    },
    ({ stores }) => {
      const data = listSavedViews(stores);
      return { data, total: data.length };
    },
  ),
  defineRoute(
    {
      method: 'post',
      path: VIEWS,
      access: 'member',
      summary: 'Save a view, in place of any of yours with the same name',
      status: 201,
      body: newSavedViewSchema,
      response: savedViewSchema,
    },
    ({ stores, body, commit }) => commit(() => saveView(stores, body)),
  ),
  defineRoute(
    {
      method: 'delete',
      path: `${VIEWS}/{id}`,
      access: 'member',
      summary: 'Delete a saved view, and answer what it was',
      response: savedViewSchema,
    },
    ({ stores, id, commit }) => commit(() => deleteSavedView(stores, id)),
  ),
  defineRoute(
    {
      method: 'get',
      path: SHIFT,
      access: 'member',
      summary: 'When your last shift ended',
      response: shiftSchema,
    },
    ({ stores }) => readShift(stores),
  ),
  defineRoute(
    {
      method: 'post',
      path: `${SHIFT}/continue`,
      access: 'member',
      summary: 'Say that you are at work in the queue',
      response: shiftSchema,
    },
    ({ stores, commit }) => commit(() => continueShift(stores)),
  ),
  defineRoute(
    {
      method: 'post',
      path: `${SHIFT}/end`,
      access: 'member',
      summary: 'End your shift',
      response: shiftSchema,
    },
    ({ stores, commit }) => commit(() => endShift(stores)),
  ),
];
