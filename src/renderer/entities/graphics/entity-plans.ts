import { BY, donut, map, top, type GroupPlan } from './chart-plans.ts';
import { entries, knownExploited, leakSiteClaims, live } from './common-groups.ts';
import { otherSignals, reporting } from './common-groups.ts';
import type { ChartedCatalogue } from './record-sets.ts';

function techniques(linked: string): GroupPlan {
  return entries('Its techniques', 'attcks', live(linked), [
    donut('Tactics', BY.tactic),
    top('Threat actors that share the most', BY.actor),
  ]);
}

function malware(title: string, linked: string): GroupPlan {
  return entries(title, 'malware_kits', live(linked), [
    donut('Types', BY.type),
    donut('Platforms', BY.platform),
  ]);
}

function users(linked: string): GroupPlan {
  return entries('Threat actors that use it', 'threat_actors', live(linked), [
    top('Malware kits that they also use', BY.malware),
    donut('Targeted industries', BY.industry),
    map('Targeted locations', BY.target),
  ]);
}

/** Each takes the filter that selects the records linked to the entry, such as `attcks.id:12`. */
export const ENTITY_PLANS: Record<ChartedCatalogue, (linked: string) => GroupPlan[]> = {
  threat_actors: (linked) => [
    leakSiteClaims(linked),
    reporting('threat_actors', linked),
    otherSignals(linked),
    techniques(linked),
    malware('Its malware kits', linked),
  ],
  malware_kits: (linked) => [
    reporting('malware_kits', linked),
    otherSignals(linked),
    users(linked),
    techniques(linked),
  ],
  attcks: (linked) => [
    reporting('attcks', linked),
    users(linked),
    malware('Malware kits that use it', linked),
  ],
  vulnerabilities: (linked) => [
    reporting('vulnerabilities', linked),
    otherSignals(linked),
    users(linked),
    { ...knownExploited(`technologies.${linked}`), title: 'Exploited in the same technologies' },
  ],
  sources: (linked) => [
    reporting('sources', linked),
    leakSiteClaims(linked),
    otherSignals(linked),
    knownExploited(linked),
    entries('Its techniques', 'attcks', live(linked), [donut('Tactics', BY.tactic)]),
    malware('Its malware kits', linked),
    entries('Its threat actors', 'threat_actors', live(linked), [
      donut('Targeted industries', BY.industry),
      map('Sponsoring countries', BY.origin),
    ]),
  ],
};
