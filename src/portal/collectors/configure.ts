import { isDeepStrictEqual } from 'node:util';
import { ApiError } from '#shared/api-error.ts';
import type { CollectorChange } from '#shared/api/collectors.ts';
import { countOf } from '#shared/words.ts';
import { audit } from '../auth/audit-log.ts';
import type { Caller } from '../auth/visit.ts';
import { logChange } from '../store/change-log.ts';
import { COMMON } from '../store/scope.ts';
import { activeTask, requestCancel } from '../store/tasks.ts';
import type { Collector } from './collector.ts';
import { isOnThisMachine } from './http/addresses.ts';
import type { CollectorRunner } from './runner.ts';
import { readCollector, updateCollector, type SavedCollector } from './saved-collector.ts';
import { minutesAfter } from './schedule.ts';
import { addressesIn, changedSettings, secretsIn, type Settings } from './settings.ts';

const FRESH_START = { next_run_at: null, failures: 0, last_error: null, last_note: null };

/** Call this in a transaction. */
export function configureCollector(
  caller: Caller & { runner: CollectorRunner },
  collector: Collector,
  change: CollectorChange,
): void {
  const { stores, runner } = caller;
  const { db } = stores;
  const saved = readCollector(db, collector.name);
  const settings = changedSettings(collector.settings, saved.settings, change.settings ?? {});
  const { enabled = saved.enabled_at !== null } = change;
  const problem =
    problemWithKeys(collector, settings, runner) ??
    (enabled ? collector.problemWith(settings, runner.host) : undefined);
  if (problem) throw new ApiError('ValidationError', problem);

  const hasNewSettings = !isDeepStrictEqual(settings, saved.settings);
  updateCollector(db, collector.name, {
    ...intervalChange(collector, saved, change.interval_minutes),
    ...((hasNewSettings || !saved.enabled_at) && FRESH_START),
    settings,
    enabled_at: enabled ? (saved.enabled_at ?? new Date().toISOString()) : null,
  });
  const running = activeTask(db, saved.task_id);
  if (running && (hasNewSettings || !enabled)) requestCancel(stores, running.id);

  const subject = { name: `Collector: ${collector.title}`, clientId: null };
  audit(caller, 'settings_changed', subject, describe(change));
  logChange(db, { owner: COMMON, collection: 'collectors' });
}

function intervalChange(
  { title, shortestMinutes }: Collector,
  saved: SavedCollector,
  minutes: number | undefined,
): Partial<SavedCollector> {
  if (minutes === undefined) return {};
  if (minutes < shortestMinutes) {
    const shortest = countOf(shortestMinutes, 'minute');
    throw new ApiError('ValidationError', `${title} runs at most once in ${shortest}.`);
  }
  if (!saved.last_run_at || saved.failures > 0) return { interval_minutes: minutes };
  const next = minutesAfter(Date.parse(saved.last_run_at), minutes);
  return { interval_minutes: minutes, next_run_at: next };
}

function problemWithKeys(
  { settings: schema }: Collector,
  settings: Settings,
  { isEncrypted }: CollectorRunner,
): string | undefined {
  if (secretsIn(schema, settings).length === 0) return undefined;
  if (!isEncrypted) {
    return 'This workspace is not encrypted, so it stores no keys. One that is made with a keychain, or with WATCHFLOOR_DB_KEY set, does.';
  }
  const exposed = addressesIn(schema, settings).find(
    (url) => url.protocol === 'http:' && !isOnThisMachine(url),
  );
  return exposed && `The key would reach ${exposed.host} unencrypted. Use an https:// address.`;
}

/** Settings are only named, since their values can be secret. */
function describe({ settings = {}, ...rest }: CollectorChange): string {
  const values = Object.entries(rest).map(([name, value]) => `${name}: ${value}`);
  return [...values, ...Object.keys(settings).map((name) => `${name} set`)].join('; ');
}
