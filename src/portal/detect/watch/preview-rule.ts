import { titleOf } from '#shared/api/signals.ts';
import { DAILY_CAP, type RulePreview } from '#shared/api/watch-rules.ts';
import { unique } from '#shared/words.ts';
import { signals } from '../../collections/signals.ts';
import { readProfile } from '../../store/profiles.ts';
import { assertMayRead } from '../../store/scope.ts';
import { newestSignals } from '../../store/signals/list-signals.ts';
import type { Stores } from '../../store/signals/signal-store.ts';
import { hasAlert } from './daily-cap.ts';
import { placeOf } from './watch-findings.ts';
import { newestMatches, quoter, recentMatches, ruleIdOf } from './written-rule.ts';

const SHOWN = 5;

/** What saving a rule with this filter would do. It stores nothing. */
export async function previewRule(
  stores: Stores,
  filter: string,
  id?: string,
): Promise<RulePreview> {
  assertMayRead(stores.principal, signals);
  const { alerts_since: since } = readProfile(stores);
  const all = recentMatches(stores, filter, null);
  const newest = await newestMatches(stores, all, DAILY_CAP);
  const raised = newest.filter(
    (signal) =>
      signal.timestamp >= (since ?? '') && !(id && hasAlert(stores, ruleIdOf({ id }), signal.id)),
  );
  const quote = quoter(filter);
  return {
    matches: (await newestSignals(stores, all, 0)).total,
    recent: (await newestSignals(stores, recentMatches(stores, filter, since), 0)).total,
    alerts_since: since,
    alerts: raised.length,
    groups: unique(raised.map(placeOf)).length,
    newest: newest.slice(0, SHOWN).map((signal) => ({
      id: signal.id,
      title: titleOf(signal),
      timestamp: signal.timestamp,
      passage: quote(signal),
    })),
  };
}
