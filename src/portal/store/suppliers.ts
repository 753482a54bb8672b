// Suppliers are part of the profile. What is known of them is in their findings.
import { ApiError } from '#shared/api-error.ts';
import { MOST_SUPPLIERS, type NewSupplier } from '#shared/api/profile.ts';
import { SUPPLIER_RULES } from '#shared/api/suppliers.ts';
import type { SupplierChange, SupplierImport, WatchedSupplier } from '#shared/api/suppliers.ts';
import { PRIORITIES } from '#shared/priority.ts';
import { unique } from '#shared/words.ts';
import { alerts, findings } from '../collections/tickets.ts';
import { readProfile, saveProfile } from './profiles.ts';
import type { View } from './scope.ts';
import { sql } from './sql.ts';
import { keyOfSupplier } from './supplier-ids.ts';

interface Tally {
  supplier: string;
  collection: string;
  rule: string;
  count: number;
  rank: number;
  latest: string;
}

/** Those with the most urgent open alert come first, and then those with the newest finding. */
export function listSuppliers(view: View): WatchedSupplier[] {
  const tallies = Map.groupBy(readTallies(view), ({ supplier }) => supplier);
  return readProfile(view)
    .suppliers.map((supplier) => ({ ...supplier, ...summaryOf(tallies.get(supplier.id) ?? []) }))
    .toSorted(
      (first, second) =>
        rankOf(second) - rankOf(first) ||
        (second.latest_at ?? '').localeCompare(first.latest_at ?? '') ||
        first.name.localeCompare(second.name),
    );
}

export function getSupplier(view: View, id: string): WatchedSupplier {
  const supplier = listSuppliers(view).find((each) => each.id === id);
  if (!supplier) throw new ApiError('NotFound', `There is no supplier ${id}.`);
  return supplier;
}

/** Returns the new supplier's id. */
export function addSupplier(view: View, supplier: NewSupplier): string | undefined {
  assertNameIsFree(view, supplier.name, null);
  return saveSuppliers(view, [...readProfile(view).suppliers, supplier]).at(-1)?.id;
}

export function changeSupplier(view: View, id: string, change: SupplierChange): string {
  getSupplier(view, id);
  if (change.name) assertNameIsFree(view, change.name, id);
  const { suppliers } = readProfile(view);
  saveSuppliers(
    view,
    suppliers.map((each) => (each.id === id ? { ...each, ...change } : each)),
  );
  return id;
}

export function removeSupplier(view: View, id: string): WatchedSupplier {
  const supplier = getSupplier(view, id);
  saveSuppliers(
    view,
    readProfile(view).suppliers.filter((each) => each.id !== id),
  );
  return supplier;
}

/** Adds what is new, and takes nothing away. */
export function mergeSuppliers(
  view: View,
  listed: NewSupplier[],
): Pick<SupplierImport, 'added' | 'updated' | 'unchanged'> {
  const suppliers: NewSupplier[] = [...readProfile(view).suppliers];
  const places = new Map(suppliers.map((each, at) => [keyOfSupplier(each), at]));
  const outcome = { added: 0, updated: 0, unchanged: 0 };
  for (const supplier of listed) {
    const at = places.get(keyOfSupplier(supplier)) ?? suppliers.length;
    const known = suppliers[at];
    const merged = known ? combineSuppliers(known, supplier) : supplier;
    if (!known) outcome.added++;
    else if (sizeOf(merged) > sizeOf(known)) outcome.updated++;
    else outcome.unchanged++;
    suppliers[at] = merged;
  }
  if (outcome.unchanged < listed.length) saveSuppliers(view, suppliers);
  return outcome;
}

export function combineSuppliers(first: NewSupplier, second: NewSupplier): NewSupplier {
  return {
    ...first,
    domains: unique([...first.domains, ...second.domains]),
    products: unique([...first.products, ...second.products]),
  };
}

function rankOf({ priority }: WatchedSupplier): number {
  return priority ? PRIORITIES.indexOf(priority) : -1;
}

function sizeOf({ domains, products }: NewSupplier): number {
  return domains.length + products.length;
}

function saveSuppliers(view: View, suppliers: NewSupplier[]): { id: string }[] {
  if (suppliers.length > MOST_SUPPLIERS) {
    throw new ApiError('LimitExceeded', 'A profile holds at most 10,000 suppliers.');
  }
  return saveProfile(view, { suppliers }).suppliers;
}

function assertNameIsFree(view: View, name: string, ownId: string | null): void {
  const key = keyOfSupplier({ name });
  const taken = readProfile(view).suppliers.find(
    (each) => each.id !== ownId && keyOfSupplier(each) === key,
  );
  if (taken) throw new ApiError('Conflict', `"${taken.name}" is already one of your suppliers.`);
}

function readTallies({ db, principal }: View): Tally[] {
  // An identity starts with its rule, so this range holds those of every supplier rule.
  return db.all<Tally>(sql`
    SELECT data ->> 'supplier_id' AS supplier, collection, data ->> 'rule' AS rule,
      count(*) AS count, max(priority_rank) AS rank, max(published_at) AS latest
    FROM records
    WHERE identity > 'supplier-' AND identity < 'supplier.' AND owner = ${principal.clientId} AND listed
      AND (+collection = ${findings.name} OR +collection = ${alerts.name} AND status <> 'resolved')
    GROUP BY 1, 2, 3`);
}

function summaryOf(tallies: Tally[]): Omit<WatchedSupplier, keyof NewSupplier | 'id'> {
  const found = tallies.filter(({ collection }) => collection === findings.name);
  const open = tallies.filter(({ collection }) => collection === alerts.name);
  const countBy = (rule: string): number => found.find((each) => each.rule === rule)?.count ?? 0;
  return {
    claims: countBy(SUPPLIER_RULES.claims),
    breaches: countBy(SUPPLIER_RULES.breaches),
    mentions: countBy(SUPPLIER_RULES.mentions),
    vulnerabilities: countBy(SUPPLIER_RULES.vulnerabilities),
    open_alerts: open.reduce((sum, { count }) => sum + count, 0),
    priority: PRIORITIES[Math.max(0, ...open.map(({ rank }) => rank)) - 1] ?? null,
    latest_at:
      found
        .map(({ latest }) => latest)
        .toSorted()
        .at(-1) ?? null,
  };
}
