import { strictestTlp, UNMARKED_TLP } from '#shared/api/basics.ts';
import type { Ip } from '#shared/api/ips.ts';
import { addressOf } from '#shared/indicators/addresses.ts';
import { unique } from '#shared/words.ts';
import { EVERYTHING } from '../query/condition.ts';
import type { Stores } from '../signals/signal-store.ts';
import { HitFinder } from './hit-finder.ts';
import { containing } from './holders.ts';
import { isBoundedByTerms, termsIn, type IpCondition, type IpTerm } from './ip-filter.ts';
import { listingsOf, networkFlagsOf } from './listings.ts';
import { seenAddresses, type Sighting } from './seen-addresses.ts';

interface Gathered {
  /** Every address that could meet the condition. */
  ips: Ip[];
  addressesFor: (term: IpTerm) => string[];
}

export async function gatherIps(stores: Stores, condition: IpCondition): Promise<Gathered> {
  const terms = termsIn(condition);
  const foundInRecords = new Map<IpTerm, Sighting[]>();
  for (const term of terms) {
    if (term.kind === 'held') foundInRecords.set(term, await seenAddresses(stores, term.where));
  }
  const ips = new Map<string, Ip>();
  const named = terms.flatMap((term) => (term.kind === 'address' ? [term.address] : []));
  const finder = new HitFinder(stores);
  for (const address of named) ips.set(address, await namedIp(stores, finder, address));

  const found = unique([...foundInRecords.values()].flat().map(({ address }) => address));
  const isBounded = isBoundedByTerms(condition);
  // Most searches find no address, and so never read the other records.
  const sightings = isBounded && found.length === 0 ? [] : await seenAddresses(stores, EVERYTHING);
  const byAddress = Map.groupBy(sightings, ({ address }) => address);
  for (const address of isBounded ? found : byAddress.keys()) {
    if (!ips.has(address)) ips.set(address, ipOf(stores, address, byAddress.get(address) ?? []));
  }

  const addressesFor = (term: IpTerm): string[] => {
    if (term.kind === 'address') return [term.address];
    if (term.kind === 'pattern') return [...ips.keys()].filter(term.matches);
    return (foundInRecords.get(term) ?? []).map(({ address }) => address);
  };
  return { ips: [...ips.values()], addressesFor };
}

/** An address that was asked for is sought in prose too, as look-up seeks it. */
async function namedIp(stores: Stores, finder: HitFinder, address: string): Promise<Ip> {
  const type = addressOf(address)?.type ?? 'ipv4';
  const { newest, total } = await finder.find({ type, value: address });
  const listed = await seenAddresses(stores, containing(address));
  const sightings = [
    ...newest.map((holder) => ({ address, holder })),
    ...listed.filter((sighting) => sighting.address === address),
  ];
  return { ...ipOf(stores, address, sightings), sightings: total };
}

function ipOf(stores: Stores, address: string, sightings: Sighting[]): Ip {
  const newestFirst = sightings.toSorted((one, other) => dateOf(other).localeCompare(dateOf(one)));
  const latest = newestFirst[0]?.holder.hit;
  return {
    id: address,
    title: address,
    ip: address,
    hostname: newestFirst.find(({ hostname }) => hostname)?.hostname ?? null,
    ...networkFlagsOf(address, listingsOf(stores, address)),
    source: latest?.source ?? null,
    source_ids: unique(newestFirst.flatMap(({ holder }) => holder.sourceId ?? [])),
    published_at: latest?.published_at ?? null,
    tlp: strictestTlp(
      sightings.flatMap(({ holder, tlp }) => [holder.hit.tlp ?? UNMARKED_TLP, tlp]),
    ),
    sightings: sightings.length,
  };
}

function dateOf({ holder }: Sighting): string {
  return holder.hit.published_at ?? '';
}
