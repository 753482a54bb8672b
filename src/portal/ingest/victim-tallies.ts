import type { NewLink } from '../store/links.ts';
import type { SignalCondition } from '../store/query/condition.ts';
import { signalConditionOf } from '../store/signals/signal-filter.ts';
import type { Stores } from '../store/signals/signal-store.ts';

export const LEAK_SITE_CLAIMS = 'category:ransomware';

/**
 * Counts each group's leak-site victims by sector and country, as links to them.
 * Relevancy reads those, because nothing joins to signals.
 */
export async function tallyVictims(stores: Stores): Promise<Map<number, NewLink[]>> {
  const { principal, signals } = stores;
  const owner = principal.clientId;
  const claims = signalConditionOf(stores, LEAK_SITE_CLAIMS);
  const groups = await signals.countByEntity(principal, claims, 'threat_actors');

  const tallies = new Map<number, NewLink[]>();
  for (const { id } of groups.filter((group) => group.owner === owner)) {
    const ofGroup = { collection: 'threat_actors' as const, ids: [id] };
    const where: SignalCondition = { kind: 'and', of: [claims, { kind: 'link', test: ofGroup }] };
    const counts = [
      ...(await signals.countByEntity(principal, where, 'sectors')),
      ...(await signals.countByEntity(principal, where, 'countries')),
    ].filter((target) => target.owner === owner);
    tallies.set(
      id,
      counts.map((target) => ({ kind: 'victims', toId: target.id, amount: target.count })),
    );
  }
  return tallies;
}
