import type { WatchRule } from '#shared/api/watch-rules.ts';
import { quoted } from '#shared/filter/write-filter.ts';
import { readProfile } from '../../store/profiles.ts';
import type { View } from '../../store/scope.ts';
import { mutedRules, noSuchRule, writtenRules } from '../../store/watch-rules.ts';
import { BUILT_IN_RULES, filterOf, organisationIn } from './built-in-rules.ts';
import { countAlerts, isCappedToday, type Capped } from './daily-cap.ts';
import { asCapped } from './keyword-rule.ts';
import { writtenAsCapped } from './written-rule.ts';

type Tally = Pick<WatchRule, 'alerts' | 'alerts_filter' | 'is_capped' | 'is_built_in'>;

/** A client's own rules, and then the built-in ones. */
export function listWatchRules(view: View): WatchRule[] {
  const us = organisationIn(readProfile(view));
  const muted = mutedRules(view);
  const written = writtenRules(view).map((rule) => ({
    ...rule,
    ...tallyOf(view, writtenAsCapped(rule)),
    description: null,
  }));
  const builtIn = BUILT_IN_RULES.map((rule) => {
    const { id, name, description, subcategory, priority } = rule;
    return {
      id,
      name,
      description,
      subcategory,
      priority,
      filter: filterOf(rule, us),
      is_enabled: !muted.includes(id),
      author: null,
      updated_at: null,
      ...tallyOf(view, asCapped(rule)),
    };
  });
  return [...written, ...builtIn];
}

export function getWatchRule(view: View, id: string): WatchRule {
  const rule = listWatchRules(view).find((each) => each.id === id);
  if (!rule) throw noSuchRule(id);
  return rule;
}

function tallyOf(view: View, watch: Capped): Tally {
  const subcategory = watch.isBuiltIn ? [`subcategory:${quoted(watch.subcategory)}`] : [];
  return {
    is_built_in: watch.isBuiltIn,
    alerts: countAlerts(view, watch),
    alerts_filter: [`rule:${quoted(watch.rule)}`, ...subcategory].join(' '),
    is_capped: isCappedToday(view, watch),
  };
}
