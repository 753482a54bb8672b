// How one scan's word about a host changes its asset.
import { getDomain } from 'tldts';
import { assetFields, portLabel } from '#shared/api/assets.ts';
import type {
  Asset,
  AssetChange,
  Port,
  ScanRecord,
  ScanTool,
  Sighting,
} from '#shared/api/assets.ts';
import { distinctBy, unique } from '#shared/words.ts';
import type { ScannedHost } from '../formats/scans/scan.ts';
import { portsAfter } from './asset-ports.ts';

const KEPT_CHANGES = 100;
const KEPT_SCANS = 50;

export interface Observation {
  host: ScannedHost;
  tool: ScanTool;
  at: string;
  /** The scan, if it tried a range of ports on this host. */
  portScan?: ScanRecord;
  /** The port scans that covered the asset before this one was imported. */
  otherScans: ScanRecord[];
}

/** These reach the host itself. The others only know that its name was once published. */
function isActive(tool: ScanTool): boolean {
  return tool === 'nmap' || tool === 'httpx';
}

export function newAsset(name: string, at: string): Asset {
  const record = { id: 0, collection: 'assets', version: 0, name, domain: getDomain(name) };
  return assetFields.parse({ ...record, first_seen_at: at, last_seen_at: at });
}

export function applySighting(asset: Asset, observation: Observation): Asset {
  const { host, tool, at, portScan } = observation;
  const own = asset.sightings.find((sighting) => sighting.tool === tool);
  const isLatest = at >= latestOf(own ? [own] : []);
  const ports = portsAfter(asset, observation);
  const sightings = [
    ...asset.sightings.filter((each) => each !== own),
    sightingAfter(own, observation),
  ];
  const status = isGone(sightings, ports) ? 'gone' : 'live';
  const open = status === 'gone' ? [] : ports.filter(({ is_open }) => is_open);

  const changes = changesOf(asset, { status, ports }, observation);
  const earlier = asset.changes.map((change) => {
    // The same look comes again when an interrupted import is repeated, and supersedes nothing.
    const isSuperseded = at > change.at && [tool, 'certificate'].includes(change.tool);
    return isLatest && isSuperseded ? { ...change, is_recent: false } : change;
  });
  const history = [...changes, ...earlier].slice(0, KEPT_CHANGES);
  return {
    ...asset,
    ...namesAfter(asset, observation),
    status,
    ports,
    open_ports: open.map(portLabel),
    technologies: technologiesOf(open),
    first_seen_at: host.isUp && at < asset.first_seen_at ? at : asset.first_seen_at,
    last_seen_at: host.isUp && at > asset.last_seen_at ? at : asset.last_seen_at,
    sightings: sightings.toSorted((first, second) => first.tool.localeCompare(second.tool)),
    changes: history,
    recent_changes: unique(history.filter(({ is_recent }) => is_recent).map(({ kind }) => kind)),
    scan_ids: unique([...asset.scan_ids, ...(portScan ? [portScan.id] : [])]).slice(-KEPT_SCANS),
  };
}

function latestOf(sightings: Sighting[], field?: 'seen_at' | 'missed_at'): string {
  const dates = sightings.flatMap((each) =>
    field ? [each[field]] : [each.seen_at, each.missed_at],
  );
  return dates.reduce<string>((newest, date) => (date && date > newest ? date : newest), '');
}

function sightingAfter(own: Sighting | undefined, { host, tool, at }: Observation): Sighting {
  const sighting = own ?? { tool, seen_at: null, missed_at: null };
  const field = host.isUp ? 'seen_at' : 'missed_at';
  return at > (sighting[field] ?? '') ? { ...sighting, [field]: at } : sighting;
}

/** A tool that reaches the host has the last word. A failed web probe says nothing of other ports. */
function isGone(sightings: Sighting[], ports: Port[]): boolean {
  const reached = sightings.filter(({ tool }) => isActive(tool));
  const lastReached = latestOf(reached, 'seen_at');
  const missedBy = (tool: ScanTool): string =>
    sightings.find((each) => each.tool === tool)?.missed_at ?? '';
  if (!lastReached) return missedBy('subfinder') > latestOf(sightings, 'seen_at');
  if (missedBy('nmap') > lastReached) return true;
  return missedBy('httpx') > lastReached && ports.every(({ is_open }) => !is_open);
}

function namesAfter(
  asset: Asset,
  { host, tool, at }: Observation,
): Pick<Asset, 'addresses' | 'aliases'> {
  const rivals = asset.sightings.filter((each) => isActive(each.tool) || each.tool === tool);
  const isCurrent = host.isUp && at >= latestOf(rivals, 'seen_at');
  const newest = (stated: string[], known: string[]): string[] =>
    stated.length > 0 && (isCurrent || known.length === 0) ? stated : known;
  return {
    addresses: newest(host.addresses, asset.addresses),
    aliases: newest(host.aliases, asset.aliases),
  };
}

function technologiesOf(ports: Port[]): string[] {
  const names = ports.flatMap(({ products }) => products.map(({ name }) => name));
  return distinctBy(names, (name) => name.toLowerCase());
}

function changesOf(
  before: Asset,
  after: Pick<Asset, 'status' | 'ports'>,
  { tool, at, otherScans }: Observation,
): AssetChange[] {
  const change = (kind: AssetChange['kind'], port?: Port): AssetChange => ({
    kind,
    port: port ? portLabel(port) : null,
    at,
    tool,
    is_recent: true,
  });
  if (before.sightings.length === 0) return [change('new')];

  // A tool's first look at a host finds ports that were most likely open all along.
  const hasLookedBefore =
    before.sightings.some((each) => each.tool === tool && latestOf([each]) < at) ||
    otherScans.some(({ scanned_at }) => scanned_at < at);
  const known = new Map(before.ports.map((port) => [portLabel(port), port.is_open]));
  const ofPorts = after.ports.flatMap((port) => {
    const wasOpen = known.get(portLabel(port));
    if (wasOpen === port.is_open || (wasOpen === undefined && !hasLookedBefore)) return [];
    return [change(port.is_open ? 'port_opened' : 'port_closed', port)];
  });
  if (before.status === after.status) return ofPorts;
  return [change(after.status === 'gone' ? 'gone' : 'back'), ...ofPorts];
}
