import type { NewSupplier, Supplier } from '#shared/api/profile.ts';
import { squash } from '#shared/words.ts';
import { digestOf } from './digest.ts';

const ID_LENGTH = 12;

/** The form in which two spellings of a supplier's name are equal. */
export function keyOfSupplier({ name }: { name: string }): string {
  return squash(name) || name;
}

/**
 * A supplier keeps the id that it is sent with, or else the one that its name had. A new id comes
 * from the name, so a supplier that is removed and added again does not repeat its alerts.
 */
export function withSupplierIds(
  sent: (NewSupplier & { id?: string })[],
  stored: Supplier[],
): Supplier[] {
  const storedIds = new Set(stored.map(({ id }) => id));
  const idsByName = new Map(stored.map((supplier) => [keyOfSupplier(supplier), supplier.id]));
  const sentIds = new Set(sent.map(({ id }) => id));
  const given = new Set<string>();

  const keptId = (supplier: (typeof sent)[number]): string | undefined => {
    if (supplier.id && storedIds.has(supplier.id)) return supplier.id;
    const named = idsByName.get(keyOfSupplier(supplier));
    return sentIds.has(named) ? undefined : named;
  };
  const newId = (seed: string): string => {
    const id = digestOf(seed).slice(0, ID_LENGTH);
    return storedIds.has(id) || given.has(id) ? newId(`${id}/${given.size}`) : id;
  };

  return sent.map((supplier) => {
    const kept = keptId(supplier);
    const id = kept && !given.has(kept) ? kept : newId(keyOfSupplier(supplier));
    given.add(id);
    return { ...supplier, id };
  });
}
