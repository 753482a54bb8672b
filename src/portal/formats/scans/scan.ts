import type { PortRange, Product, ScanTool, StatedCve } from '#shared/api/assets.ts';
import { exactHostOf } from '#shared/exact-host.ts';
import { addressOf, type Network } from '#shared/indicators/addresses.ts';
import { distinctBy, unique } from '#shared/words.ts';
import { digestOf } from '../../store/digest.ts';
import type { Drafts, Problem } from '../format.ts';

/** What one run of a tool found, and where it looked. */
export interface Scan {
  tool: ScanTool;
  /** Tells a file that was imported before. */
  digest: string;
  date?: string;
  hosts: ScannedHost[];
  /** The ports that were tried on every host, so that one which is not listed is not open. */
  probed: PortRange[];
  /** Where it would have found any host that is there. */
  searched: { domains: string[]; networks: Network[] };
}

export interface ScannedHost {
  /** The name that it was asked for by, or else its address. */
  name: string;
  addresses: string[];
  aliases: string[];
  date?: string;
  isUp: boolean;
  /** Its port scan was cut short, so a port that is not listed may be open. */
  isPartial?: boolean;
  ports: ScannedPort[];
}

export interface ScannedPort {
  number: number;
  protocol: string;
  isOpen: boolean;
  service?: string;
  title?: string;
  products: Omit<Product, 'tool'>[];
  /** Nothing if no script looked for any. */
  cves?: StatedCve[];
}

/** A host name or an address, in its one spelling. */
export function assetNameOf(text: string): string | undefined {
  return addressOf(text.replace(/^\[(.*)\]$/, '$1'))?.value ?? exactHostOf(text);
}

export function addressesIn(texts: (string | undefined)[]): string[] {
  return unique(texts.flatMap((text) => addressOf(text ?? '')?.value ?? [])).toSorted();
}

export type Findings = Pick<Scan, 'tool' | 'hosts'> & Partial<Scan>;

export function draftsOfScan(found: Findings, skipped: Problem[]): Drafts {
  const searched = { domains: [], networks: [] };
  const content = { probed: [], searched, ...found, hosts: mergedByName(found.hosts) };
  const isEmpty = content.hosts.length === 0 && content.searched.networks.length === 0;
  return {
    source: { key: found.tool, precedence: 20 },
    entries: [],
    signals: [],
    scan: isEmpty ? undefined : { ...content, digest: digestOf(content) },
    skipped,
    notes: [],
    privateTo: 'easm',
  };
}

/** A name is listed once for each of its addresses, pages or sources. */
function mergedByName(hosts: ScannedHost[]): ScannedHost[] {
  const groups = [...Map.groupBy(hosts, ({ name }) => name)];
  return groups
    .toSorted(([first], [second]) => first.localeCompare(second))
    .map(([name, same]) => ({
      name,
      addresses: addressesIn(same.flatMap(({ addresses }) => addresses)),
      aliases: unique(same.flatMap(({ aliases }) => aliases)),
      date: same
        .flatMap(({ date }) => date ?? [])
        .toSorted()
        .at(-1),
      isUp: same.some(({ isUp }) => isUp),
      isPartial: same.some(({ isPartial }) => isPartial),
      ports: mergedByNumber(same.flatMap(({ ports }) => ports)),
    }));
}

function mergedByNumber(ports: ScannedPort[]): ScannedPort[] {
  const groups = Map.groupBy(ports, ({ number, protocol }) => `${number}/${protocol}`);
  return [...groups.values()].map((same) =>
    same.reduce((first, second) => ({
      ...first,
      isOpen: first.isOpen || second.isOpen,
      service: first.service ?? second.service,
      title: first.title ?? second.title,
      products: distinctBy([...first.products, ...second.products], JSON.stringify),
      cves:
        first.cves && second.cves
          ? distinctBy([...first.cves, ...second.cves], ({ name }) => name)
          : (first.cves ?? second.cves),
    })),
  );
}
