import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Preview, Profile } from '#shared/api/profile.ts';
import { periodOf } from '#shared/filter/date-maths.ts';
import { alerts } from '../collections/tickets.ts';
import { isSuppressed } from '../store/held-findings.ts';
import { lookAlikeIdentity, type Sighting } from '../store/look-alikes.ts';
import { findByIdentity } from '../store/records.ts';
import type { Stores } from '../store/signals/signal-store.ts';
import { needsAlert } from './look-alikes/file-look-alikes.ts';
import { identityOf } from './rule.ts';
import { rulesOf } from './client-rules.ts';

const LOOK_BACK_DAYS = [7, 30, 90, 365, null];

interface Match {
  date: string;
  /** It has no alert yet, and no suppression covers it. */
  wouldRaise: boolean;
  /** It shares the alert of an earlier match that has one of these. */
  campaign?: string[];
}

/** How many alerts a profile would raise for each look-back period. It stores nothing. */
export async function previewProfile(stores: Stores, profile: Profile): Promise<Preview> {
  const matches = await matchesOf(stores, profile);
  const periods = LOOK_BACK_DAYS.map((days) => {
    const start = days === null ? undefined : periodOf(`now-${days}d/d`, Date.now())?.start;
    const since = start === undefined ? null : new Date(start).toISOString();
    return { days, ...outcomeOf(matches, since) };
  });
  const newest =
    matches
      .map(({ date }) => date)
      .toSorted()
      .at(-1) ?? null;
  return { periods, chosen: outcomeOf(matches, profile.alerts_since), newest_finding_at: newest };
}

function outcomeOf(matches: Match[], since: string | null): Preview['chosen'] {
  const within = matches.filter(({ date }) => date >= (since ?? ''));
  const unraised = within.filter(({ wouldRaise }) => wouldRaise);
  return { since, findings: within.length, alerts: countAlerts(unraised) };
}

function countAlerts(matches: Match[]): number {
  const traits = new Set<string>();
  let count = 0;
  for (const { campaign = [] } of matches) {
    if (!campaign.some((trait) => traits.has(trait))) count++;
    for (const trait of campaign) traits.add(trait);
  }
  return count;
}

function sightingMatch(stores: Stores, sighting: Sighting, earlier: Match | undefined): Match {
  const { brand, domain, pattern, seenAt } = sighting;
  // Any recent sighting raises a host's alert, so its latest is the one that counts.
  if (earlier) return seenAt > earlier.date ? { ...earlier, date: seenAt } : earlier;
  const campaign = [`${brand}/domain/${domain}`, `${brand}/pattern/${pattern}`];
  return { date: seenAt, wouldRaise: needsAlert(stores, sighting), campaign };
}

async function matchesOf(stores: Stores, profile: Profile): Promise<Match[]> {
  const ownAlerts = { collection: alerts.name, owner: stores.principal.clientId };
  const matches = new Map<string, Match>();
  for (const rule of rulesOf(stores)) {
    for await (const { findings, sightings = [] } of rule.scan(stores, { profile }, 0)) {
      for (const finding of findings.filter(({ isQuiet }) => !isQuiet)) {
        const identity = identityOf(rule, finding);
        const hasAlert = findByIdentity(stores.db, ownAlerts, identity) !== undefined;
        const { published_at: date, subjects = [] } = finding.content;
        const wouldRaise = !hasAlert && !isSuppressed(stores.db, ownAlerts.owner, subjects);
        matches.set(identity, { date, wouldRaise });
      }
      for (const sighting of sightings) {
        const identity = lookAlikeIdentity(sighting);
        matches.set(identity, sightingMatch(stores, sighting, matches.get(identity)));
      }
      // This runs on the request thread, so other requests get a turn between batches.
      await nextTurn();
    }
  }
  return [...matches.values()];
}
