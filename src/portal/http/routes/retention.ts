import { retentionSchema } from '#shared/api/retention.ts';
import { ABOUT_PORTAL, audit, describeChange } from '../../auth/audit-log.ts';
import { readRetention, saveRetention } from '../../store/retention.ts';
import { sweepIfDue } from '../../work/sweep-schedule.ts';
import { defineRoute, type Route } from '../route.ts';

const common = { path: '/v0/admin/retention', access: 'admin', response: retentionSchema } as const;

export const retentionRoutes: Route[] = [
  defineRoute(
    { ...common, method: 'get', summary: 'Read how long signals are kept' },
    ({ stores }) => readRetention(stores.db),
  ),
  defineRoute(
    {
      ...common,
      method: 'put',
      summary: 'Set how long signals are kept, and remove the older ones as a task',
      body: retentionSchema,
    },
    async (call) => {
      const { stores, tasks, body } = call;
      const { db } = stores;
      await db.write(() => {
        const detail = describeChange(readRetention(db), body);
        if (detail) audit(call, 'settings_changed', ABOUT_PORTAL, detail);
        saveRetention(db, body);
      });
      await sweepIfDue(db, tasks);
      return body;
    },
  ),
];
