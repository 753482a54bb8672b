import { scanFields, type Asset, type ScanRecord } from '#shared/api/assets.ts';
import type { FileReport } from '#shared/api/tasks.ts';
import { isWithinDomain } from '#shared/host-name.ts';
import { isInNetwork } from '#shared/indicators/addresses.ts';
import { slicesOf } from '#shared/slices.ts';
import { scans } from '../collections/exposure.ts';
import type { Scan, ScannedHost } from '../formats/scans/scan.ts';
import type { Checkpoint } from '../ingest/store-drafts.ts';
import type { View } from '../store/scope.ts';
import { firstTryOf, Inventory } from './inventory.ts';
import { OwnRecords } from './own-records.ts';

const HOSTS_PER_TRANSACTION = 50;

/** Writes a scan to its client's assets. `startedAt` is when the import that it is part of began. */
export async function storeScan(
  view: View,
  { scan, report, startedAt }: { scan: Scan; report: FileReport; startedAt: string },
  checkpoint: Checkpoint,
): Promise<void> {
  const records = new OwnRecords(view, scans, scanFields);
  const earlier = records.find(scan.digest);
  // An undated file would otherwise pass for today's results each time that it is imported.
  if (earlier?.is_complete) {
    report.unchanged += scan.hosts.filter(({ isUp }) => isUp).length;
    report.notes.push('This scan was imported before, so nothing changed.');
    return;
  }

  const begun = earlier ?? {
    name: report.file,
    tool: scan.tool,
    created_at: firstTryOf(view, startedAt),
    scanned_at: scan.date ?? new Date().toISOString(),
    undated: !scan.date,
    probed: scan.probed,
    is_complete: false,
  };
  const fields = { ...begun, updated_at: startedAt };
  const { id } = await view.db.write(() => records.save(scan.digest, fields));
  const byId = new Map(records.all().map((record) => [record.id, record]));
  const inventory = new Inventory(view, startedAt);
  const hosts = [...scan.hosts, ...missingHosts(scan, inventory)];

  const write = (host: ScannedHost): ReturnType<Inventory['record']> => {
    const known = inventory.records.find(host.name);
    const otherScans = (known?.scan_ids ?? []).flatMap((each): ScanRecord | [] =>
      each === id ? [] : (byId.get(each) ?? []),
    );
    const isPortScan = host.isUp && !host.isPartial && scan.probed.length > 0;
    const at = host.date ?? fields.scanned_at;
    const portScan = isPortScan ? byId.get(id) : undefined;
    return inventory.record(known, { host, tool: scan.tool, at, portScan, otherScans });
  };
  for (const { items: batch, progress } of slicesOf(hosts, HOSTS_PER_TRANSACTION)) {
    await checkpoint(progress);
    const outcomes = await view.db.write(() => batch.map(write));
    for (const outcome of outcomes) if (outcome) report[outcome]++;
  }
  await view.db.write(() => records.save(scan.digest, { ...fields, is_complete: true }));
}

/** The assets that this tool has found before, in a place where it has now looked in vain. */
function missingHosts({ tool, hosts, searched }: Scan, inventory: Inventory): ScannedHost[] {
  const { domains, networks } = searched;
  if (domains.length === 0 && networks.length === 0) return [];
  const listed = new Set(hosts.map(({ name }) => name));
  const answering = new Set(hosts.flatMap(({ isUp, addresses }) => (isUp ? addresses : [])));
  const isSilent = (address: string): boolean =>
    !answering.has(address) && networks.some((network) => isInNetwork(address, network));
  const wasSearched = ({ name, addresses }: Asset): boolean =>
    domains.some((domain) => isWithinDomain(name, domain)) ||
    (addresses.length > 0 && addresses.every(isSilent));

  return inventory.records
    .all()
    .filter((asset) => asset.sightings.some((each) => each.tool === tool && each.seen_at))
    .filter((asset) => !listed.has(asset.name) && wasSearched(asset))
    .map(({ name }) => ({ name, addresses: [], aliases: [], isUp: false, ports: [] }));
}
