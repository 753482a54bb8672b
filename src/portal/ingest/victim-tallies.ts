import type { NewLink } from '../store/links.ts';
import { signalConditionOf } from '../store/signals/signal-filter.ts';
import type { Stores } from '../store/signals/signal-store.ts';

export const LEAK_SITE_CLAIMS = 'category:ransomware';

export interface ActorLink extends NewLink {
  fromId: number;
}

/**
 * Counts each group's leak-site victims by sector and country, as links to them.
 * Relevancy reads those, because nothing joins to signals.
 */
export async function tallyVictims(stores: Stores): Promise<ActorLink[]> {
  const { principal, signals } = stores;
  const claims = signalConditionOf(stores, LEAK_SITE_CLAIMS);
  const tallies: ActorLink[] = [];
  for (const targets of ['sectors', 'countries'] as const) {
    const pairs = await signals.countPairs(principal.clientId, claims, ['threat_actors', targets]);
    for (const { id: fromId, otherId: toId, count: amount } of pairs) {
      tallies.push({ fromId, kind: 'victims', toId, amount });
    }
  }
  return tallies;
}
