import { ApiError } from '#shared/api-error.ts';
import type { Collector } from './collector.ts';
import { attack } from './services/attack.ts';
import { breaches } from './services/breaches.ts';
import { certificates } from './services/certificates.ts';
import { epss } from './services/epss.ts';
import { forums, news } from './services/feeds.ts';
import { galaxies } from './services/galaxies.ts';
import { kev } from './services/kev.ts';
import { leakSites } from './services/leak-sites.ts';
import { lookAlikes } from './services/look-alikes.ts';
import { mispFeeds } from './services/misp-feeds.ts';
import { nvd } from './services/nvd.ts';
import { phishingLists } from './services/phishing-lists.ts';
import { taxii } from './services/taxii.ts';
import { telegram } from './services/telegram.ts';
import { watchedFolder } from './services/watched-folder.ts';

/** In the order in which they start: first those that are small and raise alerts. */
export const COLLECTORS: Collector[] = [
  kev,
  leakSites,
  breaches,
  phishingLists,
  certificates,
  galaxies,
  attack,
  news,
  mispFeeds,
  epss,
  nvd,
  lookAlikes,
  taxii,
  forums,
  telegram,
  watchedFolder,
];

export function collectorNamed(name: string): Collector {
  const collector = COLLECTORS.find((each) => each.name === name);
  if (collector) return collector;
  const names = COLLECTORS.map((each) => each.name).join(', ');
  throw new ApiError('NotFound', `There is no collector "${name}". The collectors are ${names}.`);
}
