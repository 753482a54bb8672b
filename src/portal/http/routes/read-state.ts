import { z } from 'zod';
import { markRead } from '../../store/read-state.ts';
import { defineRoute, type Route } from '../route.ts';

const shared = { path: '/v0/notifications/read/{id}', response: z.object({ read: z.boolean() }) };

export const readStateRoutes: Route[] = [
  defineRoute(
    { ...shared, method: 'post', access: 'member', summary: 'Mark a ticket as read' },
    ({ stores, id, commit }) => commit(() => markRead(stores, id, true)),
  ),
  defineRoute(
    { ...shared, method: 'delete', access: 'member', summary: 'Mark a ticket as unread' },
    ({ stores, id, commit }) => commit(() => markRead(stores, id, false)),
  ),
];
