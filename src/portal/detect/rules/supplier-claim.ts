import { SUPPLIER_RULES } from '#shared/api/suppliers.ts';
import type { Priority } from '#shared/priority.ts';
import { LEAK_SITE_CLAIMS } from '../../ingest/victim-tallies.ts';
import { claimFinding } from '../claim-finding.ts';
import { signalFeed } from '../feeds.ts';
import { victimIdentifier, type Certainty } from '../suppliers/identify-victim.ts';
import { aboutSupplier, defineSupplierRule } from '../suppliers/supplier-rule.ts';

const PRIORITIES: Record<Certainty, Priority> = {
  domain: 'high',
  name: 'medium',
  doubtful: 'low',
  namesake: 'low',
};

/** A ransomware group's claim whose victim is a supplier. */
export const supplierClaim = defineSupplierRule({
  id: SUPPLIER_RULES.claims,
  feedFor: () => signalFeed(LEAK_SITE_CLAIMS),
  prepare(suppliers) {
    const identify = victimIdentifier(suppliers);
    return (signal) =>
      identify(signal).map(({ supplier, certainty, reason }) => {
        const finding = claimFinding(signal, [{ priority: PRIORITIES[certainty], reason }]);
        return aboutSupplier(supplier, { ...finding, isQuiet: certainty === 'namesake' });
      });
  },
});
