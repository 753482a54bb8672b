import { alertChangeSchema, newAlertSchema } from '#shared/api/tickets.ts';
import { alerts } from '../../collections/tickets.ts';
import { changeAlert, openManualAlert } from '../../store/alerts.ts';
import { showRecord } from '../../store/query/list-records.ts';
import { defineRoute, type Route } from '../route.ts';
import { servedSchema } from '../served-schema.ts';

const path = `/v0/${alerts.path}`;
const response = servedSchema(alerts);

export const alertRoutes: Route[] = [
  defineRoute(
    {
      method: 'post',
      path,
      summary: 'Raise an alert by hand',
      status: 201,
      body: newAlertSchema,
      response,
    },
    ({ stores, body, commit }) =>
      commit(() => showRecord(stores, alerts, openManualAlert(stores, body).id)),
  ),
  defineRoute(
    {
      method: 'patch',
      path: `${path}/{id}`,
      summary: "Change an alert's status or assignee, or add a note",
      body: alertChangeSchema,
      response,
    },
    ({ stores, id, body, expectedVersion, commit }) =>
      commit(() => {
        changeAlert(stores, id, body, expectedVersion);
        return showRecord(stores, alerts, id);
      }),
  ),
];
