import type { CollectorStatus } from '#shared/api/collectors.ts';
import { unique } from '#shared/words.ts';
import type { Database } from '../store/database.ts';
import type { Principal, View } from '../store/scope.ts';
import { sql } from '../store/sql.ts';
import { activeTask } from '../store/tasks.ts';
import type { Collector } from './collector.ts';
import { readCollector } from './saved-collector.ts';
import { dueAt, healthOf, intervalOf } from './schedule.ts';
import { addressesIn, describeSettings } from './settings.ts';

export function profilesChangedAt(db: Database): string | null {
  return db.one<{ at: string | null }>(sql`
    SELECT max(profile ->> 'updated_at') AS at FROM clients`).at;
}

export function mayConfigure({ roles }: Principal): boolean {
  return roles.includes('ROLE_ADMIN');
}

export function statusOf({ db, principal }: View, collector: Collector): CollectorStatus {
  const { name, title, brings, sends, terms, settings: schema } = collector;
  const saved = readCollector(db, name);
  const isShownAll = mayConfigure(principal);
  const addresses = isShownAll ? addressesIn(schema, saved.settings) : [];
  return {
    name,
    title,
    brings,
    sends,
    terms,
    hosts: unique(addresses.map(({ host }) => host)),
    is_public: collector.isPublic ?? false,
    enabled: saved.enabled_at !== null,
    health: healthOf(collector, saved, Date.now()),
    interval_minutes: intervalOf(collector, saved),
    shortest_interval_minutes: collector.shortestMinutes,
    next_run_at: dueAt(collector, saved, profilesChangedAt(db)),
    last_success_at: saved.last_success_at,
    last_error: saved.last_error,
    last_note: saved.last_note,
    last_counts: saved.last_counts,
    total_added: saved.total_added,
    task: activeTask(db, saved.task_id) ?? null,
    settings: isShownAll ? describeSettings(schema, saved.settings) : [],
  };
}
