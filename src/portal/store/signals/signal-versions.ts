// What both stores do alike.
import type { SignalFields } from '#shared/api/signals.ts';
import { unique } from '#shared/words.ts';
import { searchableText } from '../../collections/fields.ts';
import { signals } from '../../collections/signals.ts';
import type { SignalCondition } from '../query/condition.ts';
import { fieldNamed } from '../query/field-paths.ts';
import { indexTokens } from '../tokenizer.ts';
import type { NewSignal, SignalEntities } from './signal-store.ts';

/** In 2242. After it, SQLite's row ids would overflow. */
const LAST_SECOND = 2 ** 33 - 2;

export const HAS_HOST_NAMES: SignalCondition = {
  kind: 'field',
  test: { kind: 'exists', field: fieldNamed(signals, 'attributes.hostname') },
};

/** "Newest first" goes by this, and then by the order of arrival. */
export function eventSecond(timestamp: string): number {
  return secondOf(Date.parse(timestamp));
}

export function secondOf(time: number): number {
  return Math.min(Math.max(Math.floor(time / 1000), 0), LAST_SECOND);
}

export function tokensOf(fields: SignalFields): string[] {
  return indexTokens(searchableText(signals, fields));
}

/** Keywords compare as in SQLite's NOCASE, which folds only ASCII letters. */
export function foldAscii(text: string): string {
  return text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
}

/** A new version keeps the time at which the signal was first seen. */
export function firstSeenAt(fields: SignalFields, firstSeen = fields.ingested_at): SignalFields {
  return {
    ...fields,
    timestamp: fields.undated ? firstSeen : fields.timestamp,
    ingested_at: firstSeen,
  };
}

/** What the source stated is kept apart only if mentions add to it. */
export function entitiesToStore({ entities, mentioned = {} }: NewSignal): {
  entities: SignalEntities;
  stated: SignalEntities | null;
} {
  if (Object.keys(mentioned).length === 0) return { entities, stated: null };
  return { entities: withMentions(entities, mentioned), stated: entities };
}

export function withMentions(stated: SignalEntities, mentioned: SignalEntities): SignalEntities {
  const combined: Record<string, number[]> = { ...stated };
  for (const [collection, ids] of Object.entries(mentioned)) {
    combined[collection] = unique([...(combined[collection] ?? []), ...ids]);
  }
  return combined;
}
