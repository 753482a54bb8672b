import { ALERT_LIST_ROUTE } from '#renderer/entities/record-routes.ts';
import type { Supplier } from '#shared/api/profile.ts';
import type { NewsKind } from '#shared/api/suppliers.ts';
import { wordsOf } from '#shared/words.ts';

export const SUPPLIER_LIST_ROUTE = '/supplychain';

/** The name is for whoever reads the link. Only the id finds the supplier. */
export function supplierRoute({ id, name }: Supplier, tab?: NewsKind): string {
  const slug = encodeURIComponent(wordsOf(name).join('-') || 'supplier');
  return `${SUPPLIER_LIST_ROUTE}/supplier/${id}/${slug}${tab ? `?tab=${tab}` : ''}`;
}

export function supplierAlertsRoute({ id }: Supplier): string {
  return `${ALERT_LIST_ROUTE}?${new URLSearchParams({ q: `supplier_id:${id}` })}`;
}
