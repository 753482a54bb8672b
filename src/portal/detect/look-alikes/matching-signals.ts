import type { Signal } from '#shared/api/signals.ts';
import type { LookAlike, Scorer } from '../../brand/score-hosts.ts';
import { LEAK_SITE_CLAIMS } from '../../ingest/victim-tallies.ts';
import { serveSignals } from '../../store/signals/list-signals.ts';
import { signalConditionOf } from '../../store/signals/signal-filter.ts';
import type { Stores } from '../../store/signals/signal-store.ts';

const NAMES_PER_PAGE = 2000;
/** A page's matches are written in one transaction, which must stay short. */
const MATCHES_PER_PAGE = 50;
/** The host of a claim or a breach is its victim's, and a leaked login's is a site that someone used. */
const SIGHTINGS = `NOT ${LEAK_SITE_CLAIMS} AND NOT category:(breach OR credential)`;

export interface MatchPage {
  matches: { signal: Signal; lookAlikes: LookAlike[] }[];
  sequence: number;
}

/** Scores the host names of the signals after a sequence number, and reads only those that match. */
export async function* matchingSignals(
  stores: Stores,
  lookAlikesOf: Scorer,
  start: number,
): AsyncGenerator<MatchPage> {
  const { principal, signals } = stores;
  const where = signalConditionOf(stores, SIGHTINGS);
  let page: MatchPage = { matches: [], sequence: start };
  for (;;) {
    const next = { sequence: page.sequence, length: NAMES_PER_PAGE };
    const named = await signals.hostNamesAfter(principal, next);
    if (named.length === 0) return;
    for (const { sequence, hosts } of named) {
      if (page.matches.length >= MATCHES_PER_PAGE) {
        yield page;
        page = { matches: [], sequence };
      }
      page.sequence = sequence;
      const lookAlikes = hosts.flatMap((host) => lookAlikesOf(host));
      if (lookAlikes.length === 0) continue;
      const found = await signals.readAt(principal, where, sequence);
      page.matches.push(...serveSignals(stores, found).map((signal) => ({ signal, lookAlikes })));
    }
    yield page;
    page = { matches: [], sequence: page.sequence };
  }
}
