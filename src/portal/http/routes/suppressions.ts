import { removalSchema, suppressionsSchema } from '#shared/api/suppressions.ts';
import { subjectsRequestSchema, subjectsSchema } from '#shared/api/suppressions.ts';
import { listSuppressions, removeSuppression, subjectsOfAlerts } from '../../store/suppressions.ts';
import { defineRoute, type Route } from '../route.ts';

const path = '/v0/suppressions';

export const suppressionRoutes: Route[] = [
  defineRoute(
    {
      method: 'get',
      path,
      access: 'member',
      summary: 'List what raises no alert',
      response: suppressionsSchema,
    },
    ({ stores }) => {
      const data = listSuppressions(stores);
      return { data, total: data.length };
    },
  ),
  defineRoute(
    {
      method: 'post',
      path: `${path}/preview`,
      access: 'member',
      summary: 'List what suppressing some alerts would cover',
      body: subjectsRequestSchema,
      response: subjectsSchema,
    },
    ({ stores, body }) => ({ data: subjectsOfAlerts(stores, body.ids) }),
  ),
  defineRoute(
    {
      method: 'delete',
      path: `${path}/{id}`,
      access: 'member',
      summary: 'Remove a suppression, and raise the alerts that it held back',
      response: removalSchema,
    },
    ({ stores, id, commit }) => commit(() => ({ raised: removeSuppression(stores, id) })),
  ),
];
