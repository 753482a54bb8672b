import { allOf } from '#shared/filter/write-filter.ts';
import { BY, donut, map, timeline, top, type ChartPlan, type GroupPlan } from './chart-plans.ts';
import { CATALOGUES, CLAIMS, REPORTS, SIGNALS, type ChartedCatalogue } from './record-sets.ts';

const IS_CLAIM = 'category:ransomware';

export function reporting(subject: ChartedCatalogue, filter: string): GroupPlan {
  const isVulnerabilities = subject === 'vulnerabilities';
  const charts = [
    top('Top threat actors', BY.actor),
    top('Top malware kits', BY.malware),
    isVulnerabilities
      ? top('Top vulnerabilities', BY.vulnerability)
      : top('Top techniques', BY.technique),
    timeline('Reports by month'),
    donut('Categories', BY.category),
    timeline('Industries by month', BY.industry),
    top('Top technologies', BY.technology, isVulnerabilities ? 10 : undefined),
    map('Locations', BY.location),
    subject === 'sources' ? top('Top sources', BY.source) : donut('Industries', BY.industry),
  ];
  const published = allOf(filter, 'status:published');
  return { title: 'Intelligence', records: REPORTS, filter: published, isEvents: true, charts };
}

export function leakSiteClaims(filter: string): GroupPlan {
  const charts = [
    timeline('Industries by month', BY.industry),
    donut('Industries', BY.industry),
    map('Victim locations', BY.location),
    top('Top threat actors', BY.actor),
  ];
  const claims = allOf(filter, IS_CLAIM);
  return { title: 'Leak-site claims', records: CLAIMS, filter: claims, isEvents: true, charts };
}

export function otherSignals(filter: string): GroupPlan {
  const charts = [timeline('Signals by month', BY.category), top('Top sources', BY.source)];
  const others = allOf(filter, `NOT ${IS_CLAIM}`);
  return { title: 'Signals', records: SIGNALS, filter: others, isEvents: true, charts };
}

export function knownExploited(filter: string): GroupPlan {
  return {
    title: 'Added to the known-exploited list',
    records: { ...CATALOGUES.vulnerabilities, date: 'kev_added_at' },
    filter: allOf(filter, 'known_exploited:true'),
    isEvents: true,
    charts: [
      timeline('Priorities by month', BY.priority),
      top('Top technologies', BY.technology, 10),
    ],
  };
}

export function disclosed(filter: string): GroupPlan {
  return {
    title: 'Disclosed',
    records: { ...CATALOGUES.vulnerabilities, date: 'disclosed_at' },
    filter: allOf(filter, 'disclosed_at:*'),
    isEvents: true,
    charts: [timeline('Priorities by month', BY.priority), donut('Types', BY.type)],
  };
}

/** Charts of catalogue entries as they stand, whatever the period. */
export function entries(
  title: string,
  collection: ChartedCatalogue,
  filter: string,
  charts: ChartPlan[],
): GroupPlan {
  return { title, records: CATALOGUES[collection], filter, isEvents: false, charts };
}

/** Leaves out revoked, deprecated and unconfirmed entries. */
export function live(filter: string): string {
  return allOf(filter, 'status:live');
}
