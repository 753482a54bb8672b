import { strictestTlp, type Tlp } from '#shared/api/basics.ts';
import { indicatorSchema } from '#shared/api/indicators.ts';
import { LIMITS } from '#shared/limits.ts';
import { addressOf } from '#shared/indicators/addresses.ts';
import { extractIndicators } from '#shared/indicators/extract.ts';
import { readUrl } from '#shared/indicators/urls.ts';
import { unique } from '#shared/words.ts';
import { COLLECTIONS } from '../../collections/collections.ts';
import { signals as signalCollection } from '../../collections/signals.ts';
import type { LinkTest, SignalCondition } from '../query/condition.ts';
import { fieldNamed } from '../query/field-paths.ts';
import { matchingIds, recordsWhere } from '../query/record-filter.ts';
import { mayRead } from '../scope.ts';
import { newestSignals } from '../signals/list-signals.ts';
import type { Stores } from '../signals/signal-store.ts';
import { sql } from '../sql.ts';
import {
  recordHolder,
  signalHolders,
  WITH_INDICATORS,
  type Holder,
  type TextCondition,
} from './holders.ts';

export interface Sighting {
  address: string;
  holder: Holder;
  hostname?: string;
  /** An indicator's own marking, which can be stricter than its report's. */
  tlp?: Tlp | null;
}

/** Selects records and signals alike: by their text, or by an entry that they are linked to. */
export type HolderCondition =
  TextCondition | { kind: 'link'; test: Extract<LinkTest, { kind: 'related' }> };

/** Lets SQLite pass over the records that have nothing like an address. */
const HAS_ADDRESS = sql`(r.data ->> 'iocs' GLOB '*[0-9].[0-9]*'
  OR r.data ->> 'iocs' GLOB '*[0-9][[].]*' OR r.data ->> 'iocs' GLOB '*:[0-9a-fA-F:]*')`;

/**
 * The addresses among the indicators of the records that meet a condition. Prose is not read,
 * since there a version number such as 7.2.0.1 looks just like one.
 */
export async function seenAddresses(stores: Stores, where: HolderCondition): Promise<Sighting[]> {
  return [...seenInRecords(stores, where), ...(await seenInSignals(stores, where))];
}

function seenInRecords(stores: Stores, where: HolderCondition): Sighting[] {
  const { db, principal } = stores;
  const rows = WITH_INDICATORS.filter((collection) => mayRead(principal, collection)).flatMap(
    (collection) =>
      db.all<{ id: number; iocs: string; indicators: string | null }>(sql`
        SELECT r.id, r.data ->> 'iocs' AS iocs, r.data ->> 'indicators' AS indicators FROM records r
        WHERE ${recordsWhere(principal, collection, where)} AND ${HAS_ADDRESS}`),
  );
  return rows.flatMap(({ id, iocs, indicators }) => {
    const addresses = addressesIn(iocs);
    if (addresses.length === 0) return [];
    const holder = recordHolder(stores, id);
    const markings = ownMarkings(indicators ?? '[]');
    return addresses.map((address) => ({ address, holder, tlp: markings.get(address) }));
  });
}

async function seenInSignals(stores: Stores, condition: HolderCondition): Promise<Sighting[]> {
  if (!mayRead(stores.principal, signalCollection)) return [];
  const field = fieldNamed(signalCollection, 'attributes.ip');
  const where: SignalCondition = {
    kind: 'and',
    of: [forSignals(stores, condition), { kind: 'field', test: { kind: 'exists', field } }],
  };
  const { signals: found } = await newestSignals(stores, where, LIMITS.exactTotal);
  return signalHolders(stores, found).flatMap((holder, at) => {
    const { ip = [], hostname: hosts = [] } = found[at]?.fields.attributes ?? {};
    // Among several of each, nothing says which host goes with which address.
    const hostname = ip.length === 1 && hosts.length === 1 ? hosts[0] : undefined;
    return addressesIn(ip.join('\n')).map((address) => ({ address, holder, hostname }));
  });
}

function forSignals({ db, principal }: Stores, condition: HolderCondition): SignalCondition {
  if (condition.kind !== 'link') return condition;
  const { relation, where } = condition.test;
  const ids = db.ids(matchingIds(principal, COLLECTIONS[relation.to], where));
  return { kind: 'link', test: { collection: relation.to, ids } };
}

function ownMarkings(json: string): Map<string, Tlp | null> {
  const markings = new Map<string, Tlp | null>();
  for (const { value, tlp } of indicatorSchema.array().parse(JSON.parse(json))) {
    for (const address of addressesIn(value)) {
      markings.set(address, strictestTlp([markings.get(address), tlp]));
    }
  }
  return markings;
}

function addressesIn(text: string): string[] {
  const addresses = extractIndicators(text).flatMap(({ type, value }) => {
    const address = addressOf(type === 'url' ? (readUrl(value)?.host ?? '') : value);
    return address ? [address.value] : [];
  });
  return unique(addresses);
}
