import type { Health } from '#shared/api/collectors.ts';
import { DAY_MS, MINUTE_MS } from '#shared/durations.ts';
import type { Collector } from './collector.ts';
import type { SavedCollector } from './saved-collector.ts';

const LONGEST_BAR_MS = DAY_MS;
/** A collector is silent once it has missed this many turns, and at least an hour has gone by. */
const SILENT_AFTER = { intervals: 3, minutes: 60 };

export function intervalOf(collector: Collector, saved: SavedCollector): number {
  return saved.interval_minutes ?? collector.intervalMinutes;
}

export function minutesAfter(time: number, minutes: number): string {
  return new Date(time + minutes * MINUTE_MS).toISOString();
}

/** After a failure: two minutes, then four and so on, up to the usual interval. */
export function minutesToWait(interval: number, failures: number): number {
  return failures === 0 ? interval : Math.min(interval, 2 ** failures);
}

export function endOfBar(now: number, waitMs: number): string | null {
  return waitMs > 0 ? new Date(now + Math.min(waitMs, LONGEST_BAR_MS)).toISOString() : null;
}

/** When a collector is next due, or null if it is off. */
export function dueAt(
  collector: Collector,
  saved: SavedCollector,
  profilesChangedAt: string | null,
): string | null {
  if (!saved.enabled_at) return null;
  const hasNewProfile =
    collector.followsProfiles && (profilesChangedAt ?? '') > (saved.last_run_at ?? '');
  const due = (hasNewProfile ? profilesChangedAt : saved.next_run_at) ?? saved.enabled_at;
  return saved.barred_until && saved.barred_until > due ? saved.barred_until : due;
}

export function healthOf(collector: Collector, saved: SavedCollector, now: number): Health {
  const { enabled_at: enabledAt, last_success_at: succeededAt } = saved;
  if (!enabledAt) return 'off';
  if (saved.failures > 0) return 'failing';
  const heardAt = succeededAt && succeededAt > enabledAt ? succeededAt : enabledAt;
  const missed = SILENT_AFTER.intervals * intervalOf(collector, saved);
  if (now - Date.parse(heardAt) > Math.max(missed, SILENT_AFTER.minutes) * MINUTE_MS) {
    return 'silent';
  }
  if (saved.last_error) return 'partial';
  return succeededAt ? 'healthy' : 'waiting';
}
