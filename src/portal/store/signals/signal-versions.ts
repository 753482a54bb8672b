// What both stores do alike when a signal is written.
import type { SignalFields } from '#shared/api/signals.ts';
import { unique } from '#shared/words.ts';
import type { SignalEntities } from './signal-store.ts';

/** In 2242. After it, SQLite's row ids would not fit a JavaScript integer. */
const LAST_SECOND = 2 ** 33 - 2;

/** "Newest first" goes by this, and then by the order of arrival. */
export function eventSecond(timestamp: string): number {
  return Math.min(Math.max(Math.floor(Date.parse(timestamp) / 1000), 0), LAST_SECOND);
}

/** A new version keeps the time at which the signal was first seen. */
export function firstSeenAt(fields: SignalFields, firstSeen = fields.ingested_at): SignalFields {
  return {
    ...fields,
    timestamp: fields.undated ? firstSeen : fields.timestamp,
    ingested_at: firstSeen,
  };
}

export function withMentions(stated: SignalEntities, mentioned: SignalEntities): SignalEntities {
  const combined: Record<string, number[]> = { ...stated };
  for (const [collection, ids] of Object.entries(mentioned)) {
    combined[collection] = unique([...(combined[collection] ?? []), ...ids]);
  }
  return combined;
}
