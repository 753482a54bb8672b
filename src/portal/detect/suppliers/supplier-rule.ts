import type { Profile, Supplier } from '#shared/api/profile.ts';
import type { Feed } from '../feeds.ts';
import { defineRule, type Finding, type Rule } from '../rule.ts';
import { asKnown, type KnownSupplier } from './identify-victim.ts';

interface Definition<Subject> {
  id: string;
  feedFor(suppliers: KnownSupplier[]): Feed<Subject>;
  prepare(suppliers: KnownSupplier[], profile: Profile): (subject: Subject) => Finding[];
}

export function defineSupplierRule<Subject>(definition: Definition<Subject>): Rule {
  const { id } = definition;
  return {
    id,
    basisIn: ({ suppliers, technologies }) => [suppliers, technologies],
    async *scan(stores, context, start) {
      const suppliers = context.profile.suppliers.map(asKnown);
      if (suppliers.length === 0) return;
      const feed = definition.feedFor(suppliers);
      const prepare = (): ((subject: Subject) => Finding[]) =>
        definition.prepare(suppliers, context.profile);
      yield* defineRule({ id, feed, prepare }).scan(stores, context, start);
    },
  };
}

/** Files a finding under a supplier: on its page, and in its group of the queue. */
export function aboutSupplier({ id, name }: Supplier, finding: Finding): Finding {
  const filing = { category: 'Supply chain', supplier_id: id, group: `Supplier ${name}` };
  return { ...finding, key: `${id}/${finding.key}`, content: { ...finding.content, ...filing } };
}
