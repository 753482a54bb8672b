import { portLabel, productLabel } from '#shared/api/assets.ts';
import type { Asset, Port, ScanRecord } from '#shared/api/assets.ts';
import { unique } from '#shared/words.ts';
import type { ScannedPort } from '../formats/scans/scan.ts';
import type { Observation } from './apply-sighting.ts';

type PortKey = Pick<Port, 'number' | 'protocol'>;

/** An asset's ports after a scan. Only those that it tried change, unless a newer one tried them. */
export function portsAfter(asset: Asset, observation: Observation): Port[] {
  const { host, tool, at, portScan, otherScans } = observation;
  const known = new Map(asset.ports.map((port) => [portLabel(port), port]));
  const listed = new Map(host.ports.map((port) => [portLabel(port), port]));
  const newerScans = otherScans.filter(({ scanned_at }) => scanned_at > at);

  const ports = unique([...known.keys(), ...listed.keys()]).flatMap((label) => {
    const [port, found] = [known.get(label), listed.get(label)];
    const key = port ?? found;
    const isStale =
      (port?.checked_at ?? '') > at || newerScans.some((scan) => key && hasProbed(scan, key));
    if (found?.isOpen) {
      if (!isStale) return withFindings(port, found, observation);
      // An older scan by another tool can still say what runs on a port that is open.
      if (!port?.is_open || port.tools.includes(tool)) return port ?? [];
      return { ...withFindings(port, found, observation), checked_at: port.checked_at };
    }
    if (!port || isStale) return port ?? [];
    // A port that fails a web probe may be open to another protocol.
    const hasFailed = found && (tool === 'nmap' || port.tools.includes(tool));
    const isClosed = hasFailed || (portScan && hasProbed(portScan, port));
    return isClosed ? { ...port, is_open: false, checked_at: at } : port;
  });
  return ports.toSorted(
    (first, second) =>
      first.number - second.number || first.protocol.localeCompare(second.protocol),
  );
}

function hasProbed({ probed }: ScanRecord, { number, protocol }: PortKey): boolean {
  return probed.some(
    (range) => range.protocol === protocol && range.from <= number && number <= range.to,
  );
}

/** A scan that did not look for versions or CVEs leaves those that an earlier one found. */
function withFindings(port: Port | undefined, found: ScannedPort, { tool, at }: Observation): Port {
  const earlier = port?.products.filter((product) => product.tool === tool) ?? [];
  const others = port?.products.filter((product) => product.tool !== tool) ?? [];
  const stated = found.products.map((product) => ({ ...product, tool }));
  const isUpgraded =
    tool === 'nmap' &&
    stated.length > 0 &&
    stated.map(productLabel).join() !== earlier.map(productLabel).join();
  return {
    number: found.number,
    protocol: found.protocol,
    is_open: true,
    service: found.service ?? port?.service ?? null,
    title: found.title ?? port?.title ?? null,
    products: [...others, ...(stated.length > 0 ? stated : earlier)].toSorted((first, second) =>
      second.tool.localeCompare(first.tool),
    ),
    stated_cves: found.cves ?? (isUpgraded ? [] : (port?.stated_cves ?? [])),
    tools: unique([...(port?.tools ?? []), tool]),
    first_seen_at: port && port.first_seen_at < at ? port.first_seen_at : at,
    checked_at: at,
  };
}
