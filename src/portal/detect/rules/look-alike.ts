import type { Brand } from '#shared/api/profile.ts';
import type { Signal } from '#shared/api/signals.ts';
import { traitsOf } from '../../brand/campaigns.ts';
import { readHost } from '../../brand/read-host.ts';
import type { LookAlike } from '../../brand/score-hosts.ts';
import { LOOK_ALIKE_RULE, type Sighting } from '../../store/look-alikes.ts';
import { containsText } from '../../store/tokenizer.ts';
import { matchingSignals } from '../look-alikes/matching-signals.ts';
import type { Rule } from '../rule.ts';

/** An observed host name that imitates a brand. Its sightings are gathered into campaigns. */
export const lookAlikeHost: Rule = {
  id: LOOK_ALIKE_RULE,
  async *scan(stores, { profile: { brands } }, start) {
    if (brands.length === 0) return;
    for await (const { matches, sequence } of matchingSignals(stores, { brands }, start)) {
      const sightings = matches.flatMap(({ signal, lookAlikes }) =>
        lookAlikes.map((lookAlike) => sightingOf(signal, lookAlike, brands)),
      );
      yield { findings: [], sightings, sequence };
    }
  },
};

function sightingOf(signal: Signal, lookAlike: LookAlike, brands: Brand[]): Sighting {
  const { host, brand, score, reasons } = lookAlike;
  const { category, catalog, timestamp: date } = signal;
  const sighting: Sighting = {
    ...traitsOf(lookAlike),
    brand,
    host: host.ascii,
    isSharedHosting: host.isSharedHosting,
    score,
    reasons,
    seenAt: date,
    signalId: signal.id,
    sourceIds: catalog.source_id === null ? [] : [catalog.source_id],
    tlp: signal.tlp,
  };
  if (category === 'certificate')
    return { ...sighting, certificate: { date, details: signal.text } };
  if (category !== 'phishing') return sighting;

  const source = catalog.source ?? signal.collector;
  const namesBrand = brands.some((each) => each.name === brand && isNamedIn(signal, each));
  // A report's link can be its publisher's page, which must never become a takedown's target.
  const url = signal.link && readHost(signal.link)?.domain === host.domain ? signal.link : null;
  return { ...sighting, listing: { source, date, url, namesBrand } };
}

/** Whether the list says whom the page imitates. That the host's own name does is no news. */
function isNamedIn({ text }: Signal, { name, keywords }: Brand): boolean {
  const prose = (text ?? '').replace(/(?<!\S)\S+\.\S+/g, ' ');
  return [name, ...keywords].some((word) => containsText(prose, word, false));
}
