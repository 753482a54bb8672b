import { squash } from '#shared/words.ts';
import { UNDATED, type EntryDraft, type EntryName, type Source } from '../format.ts';

/** Below the catalogues, whose one job is to describe actors and malware. */
const PUBLISHER_PRECEDENCE = 20;

/** The source of a file whose records each name their own. */
export const SEVERAL_PUBLISHERS: Source = { key: 'exchange', precedence: PUBLISHER_PRECEDENCE };

/** The source of entries that a file only quotes. Each lasts until its real source is imported. */
export const STAND_IN: Source = { key: 'quoted', precedence: 0 };

export function publisherNamed(name = 'Unnamed publisher'): Source {
  const description = 'Publishes threat reports and indicators.';
  return {
    key: `publisher:${squash(name) || name}`,
    precedence: PUBLISHER_PRECEDENCE,
    entry: { name, type: 'Intelligence publisher', description },
  };
}

export function standIn(name: EntryName, fields: EntryDraft['fields']): EntryDraft {
  // Reports often cite revoked techniques, and only ATT&CK itself can say that one is live.
  const status = name.collection === 'attcks' ? 'unconfirmed' : undefined;
  return {
    ...name,
    source: STAND_IN,
    date: UNDATED,
    fields: { ...fields, status },
    isSupporting: true,
  };
}
