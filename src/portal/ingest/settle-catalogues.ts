import { COLLECTIONS } from '../collections/collections.ts';
import type { Stores } from '../store/signals/signal-store.ts';
import { inferActorLinks } from './inferred-links.ts';
import { settleMerges } from './merges.ts';

/** Updates what follows from one owner's catalogues as a whole, and not from any single record. */
export async function settleCatalogues(stores: Stores): Promise<void> {
  const { db, principal } = stores;
  for (const collection of Object.values(COLLECTIONS).filter((each) => each.mergesByName)) {
    await settleMerges(db, collection, principal.clientId);
  }
  await inferActorLinks(stores);
}
