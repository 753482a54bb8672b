import type { Signal } from '#shared/api/signals.ts';
import { higherPriority } from '#shared/priority.ts';
import { squash } from '#shared/words.ts';
import { evidenceOf, namesOf } from './evidence.ts';
import type { Match } from './organisation-match.ts';
import type { Finding } from './rule.ts';

export function claimFinding(signal: Signal, matches: Match[]): Finding {
  const { title, catalog, timestamp, published_at: published, attributes } = signal;
  const group = signal.author ?? 'A ransomware group';
  const evidence = evidenceOf([
    ['Victim', title],
    ['Claimed by', signal.author],
    ['First seen on the site', timestamp, 'time'],
    ['Date on the claim', published === timestamp ? null : published, 'day'],
    ['Sector', namesOf(catalog.industry_sectors)],
    ['Country', namesOf(catalog.locations)],
  ]);
  const entries = [...catalog.threatactor, ...catalog.industry_sectors, ...catalog.locations];
  return {
    // Two monitors that report one claim share its alert. A claim in another month is a new one.
    key: [squash(group), squash(title), timestamp.slice(0, 7)].join('/'),
    content: {
      name: `${title} named on the ${group} leak site`,
      description: signal.text,
      category: 'Ransomware',
      subcategory: 'Confidential Information Leak',
      priority: matches.map(({ priority }) => priority).reduce(higherPriority),
      reasons: matches.map(({ reason }) => reason),
      group: `Claims on ${title}`,
      subjects: [{ kind: 'victim', value: title }],
      evidence,
      iocs: [...attributes.hostname, signal.link].filter(Boolean).join('\n'),
      signal_id: signal.id,
      tlp: signal.tlp,
      published_at: timestamp,
    },
    entityIds: [...entries.map(({ id }) => id), catalog.source_id].filter((id) => id !== null),
  };
}
