import { indicatorSchema, type Indicator } from '#shared/api/indicators.ts';
import type { Hit } from '#shared/api/lookup.ts';
import type { Collection } from '../../collections/collection.ts';
import { isCatalogue } from '../../collections/collection.ts';
import { COLLECTIONS, readableCollections } from '../../collections/collections.ts';
import { searchableText } from '../../collections/fields.ts';
import { signals as signalCollection } from '../../collections/signals.ts';
import { compileCondition } from '../query/compile-condition.ts';
import type { Logic } from '../query/condition.ts';
import { RECORDS } from '../query/table.ts';
import { fieldsOf, RECORD_COLUMNS, type RecordRow } from '../records.ts';
import { referencesById } from '../references.ts';
import { inScope, mayRead, type View } from '../scope.ts';
import { newestSignals } from '../signals/list-signals.ts';
import type { StoredSignal, Stores } from '../signals/signal-store.ts';
import { withSourceMarkings } from '../signals/source-markings.ts';
import { listOf, sql } from '../sql.ts';
import { phraseOf } from '../tokenizer.ts';

export const WITH_INDICATORS = [
  COLLECTIONS.finished_intel,
  COLLECTIONS.raw_intel,
  COLLECTIONS.incidents,
];

/** How many of the index's candidates are read, where the index alone cannot decide. */
export const CHECKED_CANDIDATES = 1000;

/** A condition on text alone, which both stores can answer. */
export type TextCondition = Logic<never>;

/** A record or signal that may hold an indicator. */
export interface Holder {
  hit: Hit;
  sourceId: number | undefined;
  /** Its searchable text. */
  text: () => string;
  /** Those that can have a marking of their own. */
  indicators: () => Indicator[];
}

export interface Holders {
  newest: Holder[];
  total: number;
}

export function containing(...terms: string[]): TextCondition {
  const tests = terms.map((text): TextCondition => ({
    kind: 'field',
    test: { kind: 'text', field: null, text, isPrefix: false },
  }));
  return { kind: 'and', of: tests };
}

/** Finds the holders for one request. Each is read once, however many indicators it holds. */
export class HolderSearch {
  readonly #stores: Stores;
  readonly #collections: string[];
  readonly #records = new Map<number, Holder>();

  constructor(stores: Stores) {
    this.#stores = stores;
    this.#collections = readableCollections(stores.principal)
      .filter(isLookedUp)
      .map(({ name }) => name);
  }

  /** An entry that is named for the value comes first, then the newest. */
  records(where: TextCondition, value: string, length: number): Holders {
    const { db, principal } = this.#stores;
    // The plus sign keeps SQLite from walking a collection instead of asking the text index.
    const rows = db.all<{ id: number; total: number }>(sql`
      SELECT r.id, count(*) OVER () AS total FROM records r
      WHERE ${compileCondition(RECORDS, where, () => sql`FALSE`)} AND r.listed
        AND +r.collection IN ${listOf(this.#collections)} AND ${inScope(principal, 'r')}
      ORDER BY r.name = ${value} DESC, r.published_at DESC, r.id DESC LIMIT ${length}`);
    return { newest: rows.map(({ id }) => this.#record(id)), total: rows[0]?.total ?? 0 };
  }

  /** The newest records whose indicators have a range and any of `starts`, but not `address`. */
  withRangesFrom(starts: string[], address: string): Holder[] {
    if (starts.length === 0) return [];
    const { db, principal } = this.#stores;
    const match = `(${starts.map(tokenOf).join(' OR ')}) NOT ${tokenOf(address)}`;
    const ids = db.ids(sql`
      SELECT r.id FROM records r
      WHERE r.id IN (SELECT rowid FROM records_text WHERE records_text MATCH ${match}) AND r.listed
        AND +r.collection IN ${listOf(this.#collections)} AND ${inScope(principal, 'r')}
        AND r.data ->> 'iocs' GLOB '*/[0-9]*'
      ORDER BY r.published_at DESC, r.id DESC LIMIT ${CHECKED_CANDIDATES}`);
    return ids.map((id) => this.#record(id));
  }

  async signals(where: TextCondition, length: number): Promise<Holders> {
    if (!mayRead(this.#stores.principal, signalCollection)) return { newest: [], total: 0 };
    const { signals: found, total } = await newestSignals(this.#stores, where, length);
    return { newest: signalHolders(this.#stores, found), total };
  }

  #record(id: number): Holder {
    const holder = this.#records.get(id) ?? recordHolder(this.#stores, id);
    this.#records.set(id, holder);
    return holder;
  }
}

function tokenOf(address: string): string {
  return `"${phraseOf(address, false).tokens.join(' ')}"`;
}

/** Findings only repeat a signal, and a request only asks. A takedown may have no alert. */
function isLookedUp(collection: Collection): boolean {
  if (collection === COLLECTIONS.takedowns) return true;
  return isCatalogue(collection) || WITH_INDICATORS.includes(collection);
}

export function recordHolder(view: View, id: number): Holder {
  const { db, principal } = view;
  const row = db.one<RecordRow & Pick<Hit, 'name' | 'published_at' | 'tlp'>>(sql`
    SELECT ${RECORD_COLUMNS}, r.name, r.published_at, r.data ->> 'tlp' AS tlp
    FROM records r WHERE r.id = ${id}`);
  const sourceIds = db.ids(sql`
    SELECT to_id AS id FROM links l
    WHERE from_id = ${id} AND kind = 'source' AND ${inScope(principal, 'l')}`);
  const [source] = referencesById(view, sourceIds).values();
  const { collection, name, published_at: date, tlp } = row;
  return {
    hit: { collection, id, name, source: source?.name ?? null, published_at: date, tlp },
    sourceId: source?.id,
    text: () => searchableText(COLLECTIONS[collection], fieldsOf(row)).join('\n'),
    indicators: () => indicatorSchema.array().parse(fieldsOf(row).indicators ?? []),
  };
}

export function signalHolders(view: View, signals: StoredSignal[]): Holder[] {
  if (signals.length === 0) return [];
  const sourceIds = new Set(signals.flatMap(({ entities }) => entities.sources ?? []));
  const sources = referencesById(view, [...sourceIds]);
  return withSourceMarkings(view.db, signals).map(({ fields, entities }) => {
    const { id, title: name, timestamp, tlp } = fields;
    const [source] = (entities.sources ?? []).flatMap((each) => sources.get(each) ?? []);
    const about = { name, source: source?.name ?? null, published_at: timestamp, tlp };
    return {
      hit: { collection: 'signals', id, ...about },
      sourceId: source?.id,
      text: () => searchableText(signalCollection, fields).join('\n'),
      indicators: () => [],
    };
  });
}
