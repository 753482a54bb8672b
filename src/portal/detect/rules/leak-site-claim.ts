import type { Profile } from '#shared/api/profile.ts';
import type { Signal } from '#shared/api/signals.ts';
import { unique } from '#shared/words.ts';
import { LEAK_SITE_CLAIMS } from '../../ingest/victim-tallies.ts';
import { claimFinding } from '../claim-finding.ts';
import { signalFeed } from '../feeds.ts';
import { claimIn, domainMatcher, nameMatcher } from '../organisation-match.ts';
import { defineRule, type Finding } from '../rule.ts';

/** A ransomware group's claim that names the organisation, one of its brands or its domains. */
export const leakSiteClaim = defineRule({
  id: 'leak-site-claim',
  feed: signalFeed(LEAK_SITE_CLAIMS),
  prepare: ({ profile }) => matchClaims(profile),
});

function matchClaims({ names, brands }: Profile): ((signal: Signal) => Finding[]) | undefined {
  const matchers = [
    ...unique(brands.flatMap(({ domains }) => domains)).map(domainMatcher),
    ...unique([...names, ...brands.map(({ name }) => name)]).map(nameMatcher),
  ];
  if (matchers.length === 0) return undefined;

  return (signal) => {
    const claim = claimIn(signal);
    const matches = matchers.flatMap((matcher) => matcher(claim) ?? []);
    return matches.length > 0 ? [claimFinding(signal, matches)] : [];
  };
}
