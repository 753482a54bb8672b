import { ownDomainsOf } from '#shared/api/profile.ts';
import type { Signal } from '#shared/api/signals.ts';
import { exactHostOf } from '#shared/exact-host.ts';
import { isWithinDomain } from '#shared/host-name.ts';
import { signalFeed } from '../detect/feeds.ts';
import { readCursor, saveCursor } from '../store/cursors.ts';
import { digestOf } from '../store/digest.ts';
import { readProfile } from '../store/profiles.ts';
import { COMMON } from '../store/scope.ts';
import type { Stores } from '../store/signals/signal-store.ts';
import { matchCves } from './asset-cves.ts';
import { recordLeaks } from './identities.ts';
import { Inventory } from './inventory.ts';

/** Brings a client's identities and assets up to date with its signals and the catalogue. */
export async function settleExposure(stores: Stores, startedAt: string): Promise<void> {
  const ownDomains = ownDomainsOf(readProfile(stores));
  if (ownDomains.length > 0) {
    const digest = digestOf(ownDomains);
    await follow(stores, { category: 'credential', digest }, (signals) =>
      recordLeaks(stores, signals, { ownDomains, startedAt }),
    );
    let inventory: Inventory | undefined;
    await follow(stores, { category: 'certificate', digest }, (signals) => {
      inventory ??= new Inventory(stores, startedAt);
      for (const signal of signals) recordCertificate(inventory, signal, ownDomains);
    });
  }
  await matchCves(stores, startedAt);
}

/** Hands over the signals of a category that are new, and commits each batch with its cursor. */
async function follow(
  stores: Stores,
  { category, digest }: { category: string; digest: string },
  take: (signals: Signal[]) => void,
): Promise<void> {
  const reader = { id: `${category}-signals`, digest };
  const feed = signalFeed(`category:${category}`);
  const owners = [COMMON, stores.principal.clientId];
  const end = Math.max(
    ...(await Promise.all(owners.map((owner) => stores.signals.latestSequence(owner)))),
  );
  let sequence = readCursor(stores, reader) ?? 0;
  while (sequence < end) {
    const page = await feed(stores, sequence);
    // With no match left, the cursor moves past the other signals, which need not be read again.
    const next = page?.sequence ?? end;
    await stores.db.write(() => {
      if (page) take(page.subjects);
      saveCursor(stores, reader, next);
    });
    sequence = next;
  }
}

function recordCertificate(inventory: Inventory, signal: Signal, ownDomains: string[]): void {
  for (const written of signal.attributes.hostname) {
    const name = exactHostOf(written);
    if (!name || !ownDomains.some((domain) => isWithinDomain(name, domain))) continue;
    const host = { name, addresses: [], aliases: [], isUp: true, ports: [] };
    const observation = {
      host,
      tool: 'certificate' as const,
      at: signal.timestamp,
      otherScans: [],
    };
    inventory.record(inventory.records.find(name), observation);
  }
}
