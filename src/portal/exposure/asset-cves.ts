import { z } from 'zod';
import { assetFields, portLabel, productLabel } from '#shared/api/assets.ts';
import type { Asset, AssetCve, Port } from '#shared/api/assets.ts';
import { vulnerabilityFields } from '#shared/api/catalogue.ts';
import {
  highestPriority,
  PRIORITIES,
  vulnerabilityPriority,
  type Priority,
} from '#shared/priority.ts';
import { slicesOf } from '#shared/slices.ts';
import { vulnerabilities } from '../collections/catalogues.ts';
import { assets } from '../collections/exposure.ts';
import { readCursor, saveCursor } from '../store/cursors.ts';
import { digestOf } from '../store/digest.ts';
import { replaceLinks } from '../store/links.ts';
import { listedIn, type View } from '../store/scope.ts';
import { listOf, sql } from '../store/sql.ts';
import { OwnRecords } from './own-records.ts';
import { ProductIndex } from './product-index.ts';

const READER = { id: 'asset-cves', digest: '' };
const ASSETS_PER_TRANSACTION = 50;

const knownSchema = vulnerabilityFields
  .pick({ id: true, name: true, cvss: true, priority: true, affected: true })
  .extend({ known_exploited: z.coerce.boolean() });
type Known = z.infer<typeof knownSchema>;

interface Catalogue {
  byName: Map<string, Known>;
  byProduct: ProductIndex<Known>;
}

/** What is worth an alert. A match by product alone is listed only if it is. */
export function isSerious({ priority }: Pick<AssetCve, 'priority'>): boolean {
  return priority === 'high' || priority === 'critical';
}

/** Gives each asset its CVEs, if an asset or a vulnerability has changed since the last time. */
export async function matchCves(view: View, startedAt: string): Promise<void> {
  const { db, principal } = view;
  const latest = latestChange(view);
  if (latest === readCursor(view, READER)) return;
  const records = new OwnRecords(view, assets, assetFields);
  const scanned = records.all().filter(({ ports }) => ports.length > 0);
  if (scanned.length === 0) return;

  const catalogue = readCatalogue(view, scanned);
  const refresh = (name: string): void => {
    const asset = records.find(name);
    const cves = asset && cvesOf(asset, catalogue, startedAt);
    if (!cves || digestOf(cves) === digestOf(asset.cves)) return;
    const priority = highestPriority(cves.map((cve) => cve.priority));
    records.save(name, { ...asset, cves, priority });
    const links = cves.flatMap(({ vulnerability_id: toId }) =>
      toId === null ? [] : [{ kind: 'affects' as const, toId }],
    );
    replaceLinks(db, { fromId: asset.id, owner: principal.clientId, versionId: null }, links);
  };
  for (const { items: batch } of slicesOf(scanned, ASSETS_PER_TRANSACTION)) {
    await db.write(() => batch.forEach(({ name }) => refresh(name)));
  }
  await db.write(() => saveCursor(view, READER, latest));
}

function latestChange({ db, principal }: View): number {
  const ends = [assets, vulnerabilities].map(({ name }) =>
    db.get<{ sequence: number }>(sql`
      SELECT sequence FROM records r WHERE ${listedIn(principal, name)}
      ORDER BY sequence DESC LIMIT 1`),
  );
  return Math.max(...ends.map((end) => end?.sequence ?? 0));
}

function readCatalogue({ db, principal }: View, scanned: Asset[]): Catalogue {
  const ports = scanned.flatMap((asset) => asset.ports);
  const stated = ports.flatMap(({ stated_cves }) => stated_cves.map(({ name }) => name));
  const rows = db.all<{ affected: string }>(sql`
    SELECT id, name, data ->> 'cvss' AS cvss, data ->> 'priority' AS priority,
      data ->> 'known_exploited' AS known_exploited, data -> 'affected' AS affected
    FROM records r WHERE ${listedIn(principal, vulnerabilities.name)} AND status = 'live'
      AND (priority_rank >= 3 OR name IN ${listOf(stated)})`);
  const known = rows.map((row) =>
    knownSchema.parse({ ...row, affected: JSON.parse(row.affected) }),
  );
  const gravest = known.filter((each) => each.known_exploited || each.priority === 'critical');
  return {
    byName: new Map(known.map((each) => [each.name, each])),
    byProduct: new ProductIndex(gravest),
  };
}

function cvesOf(asset: Asset, catalogue: Catalogue, now: string): AssetCve[] {
  const open = asset.status === 'gone' ? [] : asset.ports.filter(({ is_open }) => is_open);
  const found = open.flatMap((port) => cvesOnPort(port, catalogue)).toSorted(byUrgency);
  const earlier = new Map(asset.cves.map((cve) => [standingOf(cve), cve.found_at]));
  return [...Map.groupBy(found, ({ name }) => name).values()].flatMap(([cve]) =>
    cve ? [{ ...cve, found_at: earlier.get(standingOf(cve)) ?? now }] : [],
  );
}

type Found = Omit<AssetCve, 'found_at'>;

/** A change in any of these is news, and may raise an alert. */
function standingOf(cve: Found): string {
  return [cve.name, cve.basis, cve.known_exploited, isSerious(cve)].join();
}

function cvesOnPort(port: Port, { byName, byProduct }: Catalogue): Found[] {
  const cveOf = (
    name: string,
    { basis, product, cvss }: Pick<Found, 'basis' | 'product' | 'cvss'>,
  ): Found => {
    const known = byName.get(name);
    const severity = {
      cvss: known?.cvss ?? cvss,
      known_exploited: known?.known_exploited ?? false,
    };
    const isCatalogued = known !== undefined && (known.cvss !== null || cvss === null);
    const priorities = [known?.priority, isCatalogued ? null : vulnerabilityPriority(severity)];
    const priority = highestPriority(priorities) ?? null;
    const place = { basis, port: portLabel(port), product };
    return { name, vulnerability_id: known?.id ?? null, ...place, ...severity, priority };
  };
  const [first] = port.products;
  return [
    ...port.stated_cves.map(({ name, cvss }) =>
      cveOf(name, { basis: 'stated', product: first ? productLabel(first) : null, cvss }),
    ),
    ...port.products.flatMap((product) =>
      byProduct
        .affecting(product)
        .map(({ name }) =>
          cveOf(name, { basis: 'product', product: productLabel(product), cvss: null }),
        ),
    ),
  ];
}

function rankOf(priority: Priority | null): number {
  return priority ? PRIORITIES.indexOf(priority) : -1;
}

function byUrgency(first: Found, second: Found): number {
  return (
    Number(second.basis === 'stated') - Number(first.basis === 'stated') ||
    Number(second.known_exploited) - Number(first.known_exploited) ||
    rankOf(second.priority) - rankOf(first.priority) ||
    (second.cvss ?? 0) - (first.cvss ?? 0) ||
    second.name.localeCompare(first.name)
  );
}
