import { z } from 'zod';
import { defineCollector, HOURLY } from '../collector.ts';
import { addressSetting } from '../settings.ts';

export const kev = defineCollector({
  name: 'kev',
  title: 'CISA KEV',
  brings: 'Vulnerabilities that are known to be exploited.',
  sends: 'A request for one public file.',
  terms: 'Public domain (CC0).',
  isPublic: true,
  intervalMinutes: HOURLY,
  shortestMinutes: 15,
  settings: z.object({
    address: addressSetting(
      { label: 'Address' },
      'https://www.cisa.gov/sites/default/files/feeds/known_exploited_vulnerabilities.json',
    ),
  }),
  collect: (run, { address }) =>
    run.collectFile(new URL(address), ['CISA KEV (JSON)', 'CISA KEV (CSV)']),
});
