import { alertChangeSchema, bulkChangeSchema, bulkReplySchema } from '#shared/api/tickets.ts';
import { newAlertSchema, undoReplySchema, undoSchema } from '#shared/api/tickets.ts';
import { alerts } from '../../collections/tickets.ts';
import { openManualAlert } from '../../store/alerts.ts';
import { changeAlert, changeAlerts, undoChange } from '../../store/change-alerts.ts';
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
      access: 'analyst',
      summary: 'Raise an alert by hand',
      status: 201,
      body: newAlertSchema,
      response,
    },
    ({ stores, body, commit }) =>
      commit(() => showRecord(stores, alerts, openManualAlert(stores, body).id)),
  ),
  // It comes before the route for one alert, which would read "bulk" as an id.
  defineRoute(
    {
      method: 'patch',
      path: `${path}/bulk`,
      access: 'member',
      summary: 'Change up to 10,000 alerts: all of them, or none',
      body: bulkChangeSchema,
      response: bulkReplySchema,
    },
    ({ stores, body, commit }) => commit(() => changeAlerts(stores, body)),
  ),
  defineRoute(
    {
      method: 'post',
      path: `${path}/undo`,
      access: 'member',
      summary: 'Undo one of your changes, to one alert or many',
      body: undoSchema,
      response: undoReplySchema,
    },
    ({ stores, body, commit }) => commit(() => undoChange(stores, body.change_id)),
  ),
  defineRoute(
    {
      method: 'patch',
      path: `${path}/{id}`,
      access: 'member',
      summary: "Change an alert's status, assignee, priority or snooze, or add a note",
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
