import { z } from 'zod';
import { ApiError } from '#shared/api-error.ts';
import { collectorChangeSchema, collectorListSchema } from '#shared/api/collectors.ts';
import {
  collectorSchema,
  type CollectorList,
  type CollectorStatus,
} from '#shared/api/collectors.ts';
import { taskSchema } from '#shared/api/tasks.ts';
import type { Collector } from '../../collectors/collector.ts';
import { collectorNamed, COLLECTORS } from '../../collectors/collectors.ts';
import { configureCollector } from '../../collectors/configure.ts';
import type { CollectorRunner } from '../../collectors/runner.ts';
import { mayConfigure, statusOf } from '../../collectors/status.ts';
import { defineRoute, type Incoming, type Route } from '../route.ts';

const path = '/v0/collectors';

export const collectorRoutes: Route[] = [
  defineRoute(
    {
      method: 'get',
      path,
      access: 'member',
      summary: 'List the collectors and their health',
      response: collectorListSchema,
    },
    async (call) => {
      // A `collect` that was killed beside the open app would otherwise show as running.
      await call.tasks.recover();
      return listOf(call);
    },
  ),
  defineRoute(
    {
      method: 'post',
      path: `${path}/public`,
      access: 'admin',
      summary: 'Turn on the public collectors, which need no key',
      query: z.object({ except: z.string().optional().describe('Names, parted by commas') }),
      response: collectorListSchema,
    },
    async (call) => {
      const runner = runnerOf(call);
      const declined = call.query.except?.split(',').map(collectorNamed) ?? [];
      const chosen = COLLECTORS.filter((each) => each.isPublic && !declined.includes(each));
      await call.stores.db.write(() => {
        for (const collector of chosen) {
          configureCollector({ ...call, runner }, collector, { enabled: true });
        }
      });
      runner.startDue();
      return listOf(call);
    },
  ),
  defineRoute(
    {
      method: 'get',
      path: `${path}/{name}`,
      access: 'member',
      summary: 'Read a collector',
      response: collectorSchema,
    },
    (call) => statusHere(call, collectorNamed(call.id)),
  ),
  defineRoute(
    {
      method: 'patch',
      path: `${path}/{name}`,
      access: 'admin',
      summary: 'Turn a collector on or off, or change its settings',
      body: collectorChangeSchema,
      response: collectorSchema,
    },
    async (call) => {
      const { stores, id, body } = call;
      const runner = runnerOf(call);
      const collector = collectorNamed(id);
      await stores.db.write(() => configureCollector({ ...call, runner }, collector, body));
      runner.startDue();
      return statusOf(stores, collector);
    },
  ),
  defineRoute(
    {
      method: 'post',
      path: `${path}/{name}/run`,
      access: 'admin',
      summary: 'Run a collector that is on, now, as a task',
      status: 202,
      response: taskSchema,
    },
    (call) => {
      const collector = collectorNamed(call.id);
      const runner = runnerOf(call);
      if (!statusOf(call.stores, collector).enabled) {
        throw new ApiError('Conflict', `${collector.title} is off. Turn it on first.`);
      }
      return runner.start(collector);
    },
  ),
];

function runnerOf({ collectors }: Incoming): CollectorRunner {
  if (!collectors) throw new ApiError('Forbidden', 'This workspace never collects.');
  if (collectors.host.refusal) throw new ApiError('Forbidden', collectors.host.refusal);
  return collectors;
}

function statusHere({ stores, collectors }: Incoming, collector: Collector): CollectorStatus {
  const status = statusOf(stores, collector);
  if (!collectors?.host.refusal) return status;
  return { ...status, enabled: false, health: 'off', next_run_at: null };
}

function listOf(call: Incoming): CollectorList {
  const refusal = call.collectors?.host.refusal ?? null;
  const canCollect = call.collectors !== undefined && !refusal;
  return {
    data: COLLECTORS.map((collector) => statusHere(call, collector)),
    total: COLLECTORS.length,
    can_collect: canCollect,
    can_configure: canCollect && mayConfigure(call.stores.principal),
    refusal,
  };
}
