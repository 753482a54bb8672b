import { z } from 'zod';
import { defineCollector, HOURLY } from '../collector.ts';
import { addressSetting } from '../settings.ts';

export const epss = defineCollector({
  name: 'epss',
  title: 'EPSS',
  brings: 'The chance that each vulnerability will be exploited.',
  sends: 'A request for one public file.',
  terms: 'Free to use. FIRST asks to be credited.',
  isPublic: true,
  intervalMinutes: 12 * HOURLY,
  shortestMinutes: HOURLY,
  settings: z.object({
    address: addressSetting(
      { label: 'Address' },
      'https://epss.empiricalsecurity.com/epss_scores-current.csv.gz',
    ),
  }),
  collect: (run, { address }) => run.collectFile(new URL(address), ['EPSS scores']),
});
