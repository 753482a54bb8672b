import { retentionSchema, type Retention } from '#shared/api/retention.ts';
import { DAY_MS } from '#shared/durations.ts';
import { logChange } from './change-log.ts';
import type { Database } from './database.ts';
import { COMMON } from './scope.ts';
import {
  readJsonSetting,
  readTextSetting,
  removeSetting,
  saveJsonSetting,
  saveTextSetting,
} from './settings.ts';

export function readRetention(db: Database): Retention {
  return retentionSchema.parse(readJsonSetting(db, 'retention') ?? { signal_days: null });
}

export function saveRetention(db: Database, retention: Retention): void {
  saveJsonSetting(db, 'retention', retention);
  removeSetting(db, 'swept_before');
  logChange(db, { owner: COMMON, collection: 'account' });
}

/** The time before which signals are not kept, if there is one. It moves once a day. */
export function keptSince(db: Database): string | undefined {
  const { signal_days: days } = readRetention(db);
  if (days === null) return undefined;
  return new Date((Math.floor(Date.now() / DAY_MS) - days) * DAY_MS).toISOString();
}

export function isSweepDue(db: Database): boolean {
  const cutOff = keptSince(db);
  if (cutOff === undefined) return false;
  return readTextSetting(db, 'swept_before') !== cutOff;
}

export function noteSwept(db: Database, cutOff: string): void {
  saveTextSetting(db, 'swept_before', cutOff);
}
