import type { Signal } from '#shared/api/signals.ts';
import { SUPPLIER_RULES } from '#shared/api/suppliers.ts';
import type { Priority } from '#shared/priority.ts';
import { evidenceOf } from '../evidence.ts';
import { signalFeed } from '../feeds.ts';
import { entitiesOf } from '../posts.ts';
import type { Finding } from '../rule.ts';
import {
  victimIdentifier,
  type Certainty,
  type Identification,
} from '../suppliers/identify-victim.ts';
import { aboutSupplier, defineSupplierRule } from '../suppliers/supplier-rule.ts';

/** The flags with which a breach list says that the data did not come from the company. */
const NO_BREACH = /^(?:fabricated|spam list|stealer log)$/i;

/** A published data breach whose victim is a supplier. */
export const supplierBreach = defineSupplierRule({
  id: SUPPLIER_RULES.breaches,
  feedFor: () => signalFeed('category:breach'),
  prepare(suppliers) {
    const identify = victimIdentifier(suppliers);
    return (signal) =>
      identify(signal).map((victim) => aboutSupplier(victim.supplier, findingOf(signal, victim)));
  },
});

function findingOf(signal: Signal, { certainty, reason }: Identification): Finding {
  const { title, tags, timestamp } = signal;
  const hasPasswords = /\bpasswords\b/i.test(signal.summary ?? '');
  const flag = tags.find((tag) => NO_BREACH.test(tag));
  return {
    key: signal.id,
    isQuiet: certainty === 'namesake' || flag !== undefined,
    content: {
      name: `Data breach at ${title}`,
      description: signal.text,
      subcategory: hasPasswords ? 'Credentials leak' : 'Personal Information Exposure',
      category: null,
      priority: flag ? 'low' : priorityOf(certainty, hasPasswords),
      reasons: flag ? [reason, `Its publisher flags it as "${flag}".`] : [reason],
      evidence: evidenceOf([
        ['Breach', signal.summary],
        ['Made known', timestamp, 'time'],
        ['Flagged as', tags.join(', ')],
      ]),
      signal_id: signal.id,
      tlp: signal.tlp,
      published_at: timestamp,
    },
    entityIds: entitiesOf(signal),
  };
}

function priorityOf(certainty: Certainty, hasPasswords: boolean): Priority {
  if (certainty === 'domain') return hasPasswords ? 'high' : 'medium';
  return certainty === 'name' ? 'medium' : 'low';
}
