import { assetFields, type Asset, type AssetCve } from '#shared/api/assets.ts';
import type { Priority } from '#shared/priority.ts';
import { countOf, unique } from '#shared/words.ts';
import { assets } from '../../collections/exposure.ts';
import { isSerious } from '../../exposure/asset-cves.ts';
import { evidenceOf } from '../evidence.ts';
import { recordFeed } from '../feeds.ts';
import { defineRule, type Finding } from '../rule.ts';

const SHOWN_CVES = 10;

/** One alert for each import that brings an asset known-exploited or severe CVEs. */
export const vulnerableAsset = defineRule({
  id: 'vulnerable-asset',
  feed: recordFeed(assets, assetFields, 'cves.name:*'),
  prepare: () => (asset: Asset) => {
    const byImport = Map.groupBy(asset.cves.filter(isSerious), ({ found_at }) => found_at);
    return [...byImport].map(([foundAt, cves]) => findingOf(asset, foundAt, cves));
  },
});

/** A match by product is a step lower than a stated CVE, since its version may be a mended one. */
function priorityOf(cves: AssetCve[]): Priority {
  const stated = cves.filter(({ basis }) => basis === 'stated');
  if (stated.some((cve) => cve.known_exploited || cve.priority === 'critical')) return 'critical';
  return stated.length > 0 || cves.some((cve) => cve.known_exploited) ? 'high' : 'medium';
}

function reasonsOf(cves: AssetCve[]): string[] {
  const places = Map.groupBy(cves, ({ basis, port, product }) => [basis, port, product].join());
  return [...places.values()].flatMap((same) =>
    same.slice(0, 1).map(({ basis, port, product, name }) => {
      const what = same.length === 1 ? name : countOf(same.length, 'serious CVE');
      return basis === 'stated'
        ? `Likely: the scan states ${what} for ${product ?? 'the service'} on port ${port}.`
        : `Possible: port ${port} runs ${product}, a product that has ${what}. Its version was not compared.`;
    }),
  );
}

function describe({ known_exploited, cvss, basis, port }: AssetCve): string {
  const facts = [
    known_exploited && 'known exploited',
    cvss !== null && `CVSS ${cvss.toFixed(1)}`,
    basis === 'stated' ? 'stated by the scan' : 'matches the product',
  ];
  return `Port ${port}: ${facts.filter(Boolean).join(', ')}`;
}

function findingOf(asset: Asset, foundAt: string, cves: AssetCve[]): Finding {
  const isStated = cves.some(({ basis }) => basis === 'stated');
  const others = cves.length > 1 ? ` and ${cves.length - 1} more` : '';
  const shown = cves.slice(0, SHOWN_CVES);
  return {
    key: `${asset.name}/${foundAt}`,
    content: {
      name: `${asset.name} ${isStated ? 'is' : 'may be'} vulnerable to ${cves[0]?.name}${others}`,
      category: 'Attack surface',
      subcategory: 'New vulnerable asset found',
      priority: priorityOf(cves),
      reasons: reasonsOf(cves),
      group: `Assets running ${cves[0]?.product ?? 'a vulnerable service'}`,
      evidence: evidenceOf([
        ['Confidence', isStated ? 'Likely' : 'Possible'],
        ['Addresses', asset.addresses.join(', ')],
        ...shown.map((cve): [string, string] => [cve.name, describe(cve)]),
      ]),
      iocs: unique([asset.name, ...shown.map(({ name }) => name)]).join('\n'),
      // The exposure is a present one, however old its CVEs are.
      published_at: foundAt,
    },
    entityIds: [asset.id, ...cves.flatMap(({ vulnerability_id: id }) => id ?? [])],
  };
}
