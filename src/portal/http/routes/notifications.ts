import { notificationsSchema } from '#shared/api/notifications.ts';
import { countNotifications, markAllRead, sharedNotifications } from '../../store/notifications.ts';
import { defineRoute, type Route } from '../route.ts';

export const notificationRoutes: Route[] = [
  defineRoute(
    {
      method: 'get',
      path: '/v0/notifications',
      access: 'member',
      summary: 'Count your new and unread tickets, by area',
      response: notificationsSchema,
    },
    ({ stores, visit }) => (visit ? sharedNotifications(stores) : countNotifications(stores)),
  ),
  defineRoute(
    {
      method: 'post',
      path: '/v0/notifications/read',
      access: 'member',
      summary: 'Mark every report, takedown and request as read',
      response: notificationsSchema,
    },
    ({ stores, commit }) =>
      commit(() => {
        markAllRead(stores);
        return countNotifications(stores);
      }),
  ),
];
