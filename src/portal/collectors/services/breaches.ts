import { z } from 'zod';
import { defineCollector, HOURLY } from '../collector.ts';
import { addressSetting } from '../settings.ts';

export const breaches = defineCollector({
  name: 'hibp',
  title: 'Have I Been Pwned',
  brings: 'Breached sites, each with its domain and what was taken.',
  sends: 'A request for the public list of breaches. No account or domain of yours is looked up.',
  terms: 'CC BY 4.0: credit haveibeenpwned.com wherever the data is shown.',
  isPublic: true,
  intervalMinutes: 6 * HOURLY,
  shortestMinutes: HOURLY,
  settings: z.object({
    address: addressSetting({ label: 'Address' }, 'https://haveibeenpwned.com/api/v3/breaches'),
  }),
  collect: (run, { address }) => run.collectFile(new URL(address), ['Have I Been Pwned breaches']),
});
