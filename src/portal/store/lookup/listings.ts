import type { ListKind, Listing, NetworkFlags } from '#shared/api/lookup.ts';
import { isPrivateAddress } from '#shared/indicators/addresses.ts';
import { domainEntry, entriesHolding } from '#shared/indicators/list-entries.ts';
import { inScope, type View } from '../scope.ts';
import { sql } from '../sql.ts';

/** The imported lists that hold an address, a host or another exact value. */
export function listingsOf({ db, principal }: View, value: string): Listing[] {
  // With max(), SQLite takes the other columns from the row of the longest, closest entry.
  const rows = db.all<{ kind: ListKind; name: string; entry: string }>(sql`
    SELECT l.kind, l.name, e.entry, max(length(e.entry))
    FROM json_each(${JSON.stringify(entriesHolding(value))}) sought
    CROSS JOIN network_entries e ON e.entry = sought.value
    CROSS JOIN network_lists l ON l.id = e.list_id AND ${inScope(principal, 'l')}
    GROUP BY l.kind, l.name ORDER BY l.kind, l.name`);
  return rows.map(({ kind, name, entry }) => {
    const isParent = entry.startsWith('.') && entry !== domainEntry(value);
    return { kind, name, parent: isParent ? entry.slice(1) : null };
  });
}

export function networkFlagsOf(address: string, listings: Listing[]): NetworkFlags {
  const named = (wanted: ListKind): string[] =>
    listings.filter(({ kind }) => kind === wanted).map(({ name }) => name);
  return {
    is_private: isPrivateAddress(address),
    datacenters: named('datacenter'),
    vpns: named('vpn'),
  };
}
