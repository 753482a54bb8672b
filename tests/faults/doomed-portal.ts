import { onTestFinished, vi } from 'vitest';
import { isActive } from '#shared/api/tasks.ts';
import { ServedPortal, type Visitor } from '../support/served-portal.ts';
import { rawKey } from '../support/workspace-folder.ts';
import { PATIENCE } from './trap.ts';

const ADMIN = 'ada@larkfield.example';
const SIGNAL_AGGREGATIONS =
  'category,collector,language,tags,timestamp(by:day),timestamp,sources,threat_actors,locations,industries,vulnerabilities';

/** Reads a route under `/api/v0`, from a served portal or from one in this process. */
export type Read = (route: string) => ReturnType<Visitor['call']>;

/** An encrypted `watchfloor serve` that is there to be killed. It has not been started. */
export function doomedPortal() {
  const key = rawKey('ab');
  const served = new ServedPortal({ env: { WATCHFLOOR_DB_KEY: key } });
  onTestFinished(() => served.close());
  const database = { file: served.databaseFile, key };
  return { served, database, kill: () => served.stop('SIGKILL') };
}

export async function startWithAdmin(served: ServedPortal) {
  await served.addUser(ADMIN, 'ROLE_ADMIN', 'My organisation');
  await served.start();
  const admin = await served.signIn(ADMIN);
  const read: Read = (route) => admin.call('GET', `/v0/${route}`);
  return { admin, read };
}

export function untilIdle(read: Read) {
  const isIdle = async () => !(await read('metis/tasks')).data.some(isActive);
  return vi.waitUntil(isIdle, { ...PATIENCE, interval: 50 });
}

/** By name, because a record's id depends on the order of the work. */
export async function signalCounts(read: Read, filter = '') {
  const counts: Record<string, unknown> = {};
  for (const agg of SIGNAL_AGGREGATIONS.split(',')) {
    const { total, aggregations } = await read(`signals?length=0&filter=${filter}&agg=${agg}`);
    const buckets = Object.values(aggregations).flat();
    counts[agg] = { total, ...Object.fromEntries(buckets.map(({ name, count }) => [name, count])) };
  }
  return counts;
}

/** What analysts did to an alert, in order. */
export function historyOf({ client_state: [{ activities }] }): string[] {
  return activities.slice(1).map(({ type, detail }) => (type === 'note' ? detail : type));
}
