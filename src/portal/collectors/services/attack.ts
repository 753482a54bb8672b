import { z } from 'zod';
import { LIMITS } from '#shared/limits.ts';
import { DAILY, defineCollector, HOURLY } from '../collector.ts';
import { addressesSetting, needs } from '../settings.ts';

export const attack = defineCollector({
  name: 'attack',
  title: 'MITRE ATT&CK',
  brings: 'Techniques, groups, malware and campaigns.',
  sends: 'A request for one public file, of about 45 MB.',
  terms: "Free for commercial use, with MITRE's copyright notice. © The MITRE Corporation.",
  isPublic: true,
  intervalMinutes: DAILY,
  shortestMinutes: HOURLY,
  settings: z.object({
    bundles: addressesSetting({ label: 'Bundles', help: 'Add the Mobile or ICS bundle here.' }, [
      'https://raw.githubusercontent.com/mitre/cti/master/enterprise-attack/enterprise-attack.json',
    ]),
  }),
  problemWith: ({ bundles }) => needs(bundles, 'the address of a bundle'),
  collect: (run, { bundles }) =>
    run.collectFiles(bundles, ['MITRE ATT&CK'], { maxBytes: LIMITS.documentBytes }),
});
