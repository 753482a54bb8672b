import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { domainToUnicode } from 'node:url';
import { ApiError } from '#shared/api-error.ts';
import { LOOKUP_LIMITS } from '#shared/api/lookup.ts';
import type { Lookup, LookupRequest, LookupRow } from '#shared/api/lookup.ts';
import { addressOf } from '#shared/indicators/addresses.ts';
import { extractIndicators } from '#shared/indicators/extract.ts';
import { readAs, type FoundIndicator } from '#shared/indicators/names.ts';
import { readUrl } from '#shared/indicators/urls.ts';
import { countOf } from '#shared/words.ts';
import type { Stores } from '../signals/signal-store.ts';
import { HitFinder } from './hit-finder.ts';
import { listingsOf, networkFlagsOf } from './listings.ts';

/** Other requests share this thread, and get a turn after this many indicators. */
const INDICATORS_PER_TURN = 50;

export async function lookUp(stores: Stores, { text, types }: LookupRequest): Promise<Lookup> {
  const indicators = extractIndicators(text);
  if (indicators.length > LOOKUP_LIMITS.indicators) {
    const count = countOf(indicators.length, 'indicator');
    const limit = countOf(LOOKUP_LIMITS.indicators, 'item');
    throw new ApiError('LimitExceeded', `The text has ${count}. A look-up takes at most ${limit}.`);
  }

  const finder = new HitFinder(stores);
  const data: LookupRow[] = [];
  for (const found of indicators) {
    data.push(await rowFor(stores, finder, readAs(found, types[found.value.toLowerCase()])));
    if (data.length % INDICATORS_PER_TURN === 0) await yieldToOthers();
  }
  return { data };
}

async function rowFor(
  stores: Stores,
  finder: HitFinder,
  found: FoundIndicator,
): Promise<LookupRow> {
  const { newest, total } = await finder.find(found);
  const host = hostOf(found);
  const { type, value } = host ?? found;
  // Lists of hosts say nothing of a file, or of a mailbox at one of those hosts.
  const lists = type === 'filename' || type === 'email' ? [] : listingsOf(stores, value);
  return {
    ...found,
    unicode: type === 'domain' && value.includes('xn--') ? domainToUnicode(value) : undefined,
    hits: newest.map(({ hit }) => hit),
    total,
    host: host && { value, total: (await finder.find(host)).total },
    network: addressOf(value) && networkFlagsOf(value, lists),
    lists,
  };
}

function hostOf({ type, value }: FoundIndicator): FoundIndicator | undefined {
  const host = type === 'url' ? readUrl(value)?.host : undefined;
  return host ? (addressOf(host) ?? { type: 'domain', value: host }) : undefined;
}
