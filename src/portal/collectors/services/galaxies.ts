import { z } from 'zod';
import { DAILY, defineCollector, HOURLY } from '../collector.ts';
import { addressesSetting, needs } from '../settings.ts';

const CLUSTERS = ['threat-actor', 'ransomware', 'tool', 'rat', 'stealer'].map(
  (name) => `https://raw.githubusercontent.com/MISP/misp-galaxy/main/clusters/${name}.json`,
);

export const galaxies = defineCollector({
  name: 'misp-galaxies',
  title: 'MISP galaxies',
  brings: 'Threat actors with their aliases and targets, and malware families.',
  sends: 'A request for each public file.',
  terms: 'CC0 or BSD-2-Clause.',
  isPublic: true,
  intervalMinutes: DAILY,
  shortestMinutes: HOURLY,
  settings: z.object({ clusters: addressesSetting({ label: 'Clusters' }, CLUSTERS) }),
  problemWith: ({ clusters }) => needs(clusters, 'the address of a cluster'),
  collect: (run, { clusters }) => run.collectFiles(clusters, ['MISP galaxy cluster']),
});
