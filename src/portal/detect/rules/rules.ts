import type { Rule } from '../rule.ts';
import { exploitedTechnology } from './exploited-technology.ts';
import { leakSiteClaim } from './leak-site-claim.ts';
import { lookAlikeHost } from './look-alike.ts';

export const RULES: Rule[] = [exploitedTechnology, leakSiteClaim, lookAlikeHost];
