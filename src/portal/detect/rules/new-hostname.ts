import { assetFields, type Asset } from '#shared/api/assets.ts';
import { ownDomainsOf } from '#shared/api/profile.ts';
import { isWithinDomain } from '#shared/host-name.ts';
import { assets } from '../../collections/exposure.ts';
import { evidenceOf } from '../evidence.ts';
import { recordFeed } from '../feeds.ts';
import { defineRule, type Finding } from '../rule.ts';

/** A name under an own domain that the first import of that domain did not have. */
export const newHostname = defineRule({
  id: 'new-hostname',
  feed: recordFeed(assets, assetFields, 'is_baseline:false'),
  prepare({ profile }) {
    const ownDomains = ownDomainsOf(profile);
    if (ownDomains.length === 0) return undefined;
    return (asset: Asset) => {
      const domain = ownDomains.find((own) => isWithinDomain(asset.name, own));
      return domain ? [findingOf(asset, domain)] : [];
    };
  },
});

function findingOf(asset: Asset, domain: string): Finding {
  const finder = asset.changes.findLast(({ kind }) => kind === 'new')?.tool;
  return {
    key: asset.name,
    content: {
      name: `New host name ${asset.name}`,
      category: 'Attack surface',
      subcategory: 'New hostname found',
      priority: 'low',
      reasons: [`It is under your domain ${domain}, and no earlier import had it.`],
      group: `New names under ${domain}`,
      evidence: evidenceOf([
        ['Found by', finder === 'certificate' ? 'A certificate' : finder],
        ['First seen', asset.first_seen_at, 'time'],
        ['Addresses', asset.addresses.join(', ')],
        ['Open ports', asset.open_ports.join(', ')],
      ]),
      iocs: asset.name,
      published_at: asset.first_seen_at,
    },
    entityIds: [asset.id],
  };
}
