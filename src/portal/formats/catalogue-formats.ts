import { cveJson } from './cve-json.ts';
import { epss } from './epss.ts';
import type { Format } from './format.ts';
import { galaxy } from './galaxy.ts';
import { leakSiteGroups } from './leak-site-groups.ts';
import { nvd } from './nvd.ts';
import { ransomwatchPosts } from './ransomware-live.ts';

export const CATALOGUE_FORMATS: Format[] = [
  galaxy,
  cveJson,
  nvd,
  epss,
  ransomwatchPosts,
  leakSiteGroups,
];
