import { BY, donut, map, top, type GroupPlan } from './chart-plans.ts';
import { disclosed, entries, knownExploited, leakSiteClaims, live } from './common-groups.ts';
import { otherSignals, reporting } from './common-groups.ts';
import type { ChartedCatalogue } from './record-sets.ts';

interface Selection {
  /** Selects entries of the catalogue itself. */
  own: string;
  /** Selects other records by their link to those entries. */
  linked: string;
}

export const CATALOGUE_PLANS: Record<ChartedCatalogue, (selection: Selection) => GroupPlan[]> = {
  threat_actors: ({ own, linked }) => [
    leakSiteClaims(linked),
    reporting('threat_actors', linked),
    entries('Threat actors', 'threat_actors', own, [
      top('Most used malware kits', BY.malware),
      top('Most used techniques', BY.technique),
      donut('Targeted industries', BY.industry),
      map('Sponsoring countries', BY.origin),
    ]),
  ],
  malware_kits: ({ own, linked }) => [
    entries('Malware kits', 'malware_kits', own, [
      donut('Types', BY.type),
      donut('Platforms', BY.platform),
      top('Most used techniques', BY.technique),
    ]),
    entries('Threat actors that use them', 'threat_actors', live(linked), [
      top('Most used malware kits', BY.malware),
      map('Targeted locations', BY.target),
    ]),
    reporting('malware_kits', linked),
  ],
  attcks: ({ own, linked }) => [
    entries('Techniques', 'attcks', own, [
      donut('Tactics', BY.tactic),
      donut('Platforms', BY.platform),
      top('Threat actors with the most techniques', BY.actor),
    ]),
    entries('Threat actors that use them', 'threat_actors', live(linked), [
      top('Most used techniques', BY.technique),
      map('Targeted locations', BY.target),
    ]),
    reporting('attcks', linked),
  ],
  vulnerabilities: ({ own, linked }) => [
    knownExploited(own),
    entries('Vulnerabilities', 'vulnerabilities', own, [
      donut('Priorities', BY.priority),
      donut('Types', BY.type),
      top('Top technologies', BY.technology, 10),
    ]),
    disclosed(own),
    reporting('vulnerabilities', linked),
  ],
  sources: ({ own, linked }) => [
    entries('Sources', 'sources', own, [
      donut('Types', BY.type),
      donut('Reliability scores', BY.reliability),
    ]),
    reporting('sources', linked),
    leakSiteClaims(linked),
    otherSignals(linked),
  ],
};
