import type { Rule } from '../rule.ts';
import { exploitedTechnology } from './exploited-technology.ts';
import { leakSiteClaim } from './leak-site-claim.ts';
import { leakedCredentials } from './leaked-credentials.ts';
import { lookAlikeHost } from './look-alike.ts';
import { newHostname } from './new-hostname.ts';
import { vulnerableAsset } from './vulnerable-asset.ts';

export const RULES: Rule[] = [
  exploitedTechnology,
  leakSiteClaim,
  lookAlikeHost,
  leakedCredentials,
  vulnerableAsset,
  newHostname,
];
