// How far one owner's texts have been read for mentions, and against which names.
import type { Database } from '../../store/database.ts';
import { digestOf } from '../../store/digest.ts';
import type { View } from '../../store/scope.ts';
import { sql } from '../../store/sql.ts';
import { catalogueStamp, namedEntries } from './catalogue-names.ts';
import { NameIndex } from './name-index.ts';

/** Raise this when the rules change, so that what is stored is read again. */
const RULES_VERSION = 2;

export interface Cursor {
  stamp: string;
  namesDigest: string;
  reportSequence: number;
  signalSequence: number;
}

export interface Names {
  stamp: string;
  digest: string;
  index: NameIndex;
}

export const START: Cursor = { stamp: '', namesDigest: '', reportSequence: 0, signalSequence: 0 };

/** A long file needs the same names for each of its parts. */
const lastUsed = new WeakMap<Database, { owner: number; names: Names }>();

export function stampOfNames(view: View): string {
  return `${RULES_VERSION}/${catalogueStamp(view)}`;
}

export function currentNames(view: View): Names {
  const owner = view.principal.clientId;
  const stamp = stampOfNames(view);
  const last = lastUsed.get(view.db);
  if (last?.owner === owner && last.names.stamp === stamp) return last.names;

  const entries = namedEntries(view);
  const names = {
    stamp,
    digest: digestOf([RULES_VERSION, entries]),
    index: new NameIndex(entries),
  };
  lastUsed.set(view.db, { owner, names });
  return names;
}

export function cursorOf(db: Database, owner: number): Cursor {
  const cursor = db.get<Cursor>(sql`
    SELECT catalogue_stamp AS stamp, names_digest AS namesDigest,
      report_sequence AS reportSequence, signal_sequence AS signalSequence
    FROM mention_cursors WHERE owner = ${owner}`);
  return cursor ?? START;
}

/** Call this in a transaction. */
export function saveCursor(db: Database, owner: number, cursor: Cursor): void {
  const { stamp, namesDigest, reportSequence, signalSequence } = cursor;
  db.run(sql`
    INSERT OR REPLACE INTO mention_cursors
    VALUES (${owner}, ${stamp}, ${namesDigest}, ${reportSequence}, ${signalSequence})`);
}
