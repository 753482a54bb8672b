import { hasPermission } from '#shared/permissions.ts';
import { getClient } from '../auth/clients.ts';
import type { View } from '../store/scope.ts';
import { mutedRules, writtenRules } from '../store/watch-rules.ts';
import type { Rule } from './rule.ts';
import { RULES } from './rules/rules.ts';
import { supplierBreach } from './rules/supplier-breach.ts';
import { supplierClaim } from './rules/supplier-claim.ts';
import { supplierMention } from './rules/supplier-mention.ts';
import { supplierVulnerability } from './rules/supplier-vulnerability.ts';
import { keywordRule } from './watch/keyword-rule.ts';
import { ruleFrom } from './watch/written-rule.ts';

const SUPPLY_CHAIN_RULES = [supplierClaim, supplierBreach, supplierMention, supplierVulnerability];

/** The rules that run for one client: everyone's, its modules', and its watch rules. */
export function rulesOf(view: View): Rule[] {
  const { modules } = getClient(view.db, view.principal.clientId);
  const written = writtenRules(view).filter((rule) => rule.is_enabled);
  return [
    ...RULES,
    ...(hasPermission(modules, 'supplyChain') ? SUPPLY_CHAIN_RULES : []),
    keywordRule(mutedRules(view)),
    ...written.map(ruleFrom),
  ];
}
