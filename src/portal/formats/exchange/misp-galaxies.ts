import { textOf } from '#shared/properties.ts';
import { checkEach, type EntryName, type Source } from '../format.ts';
import { gather, mentionOf, type Part } from './contents.ts';
import { galaxySchema, type Cluster } from './misp-objects.ts';
import { publishersIdentity, readGalaxyValue } from './subjects.ts';

const MALWARE_GALAXIES = [
  'android',
  'backdoor',
  'banker',
  'botnet',
  'exploit-kit',
  'malpedia',
  'ransomware',
  'rat',
  'stealer',
  'tool',
];

interface Publication {
  source: Source;
  date: string;
}

/** The Galaxy blocks of an event, which describe what its galaxy tags only name. */
export function readGalaxies(galaxies: unknown[], publication: Publication): Part {
  const { valid, skipped } = checkEach(
    galaxies,
    galaxySchema,
    (galaxy) => `Galaxy ${textOf(galaxy, 'name') ?? 'with no name'}`,
  );
  const parts = valid.flatMap(({ value: { type, GalaxyCluster } }) =>
    GalaxyCluster.map((cluster) => readCluster(type, cluster, publication)),
  );
  return gather([...parts, { skipped }]);
}

function readCluster(galaxy: string, cluster: Cluster, { source, date }: Publication): Part {
  const collection = collectionOf(galaxy);
  if (!collection) return readGalaxyValue(galaxy, cluster.value);
  return mentionOf({
    collection,
    identity: publishersIdentity(source, cluster.value),
    source,
    date,
    fields: {
      name: cluster.value,
      description: cluster.description,
      aliases: cluster.meta.synonyms,
    },
    isSupporting: true,
  });
}

function collectionOf(galaxy: string): EntryName['collection'] | undefined {
  if (galaxy === 'threat-actor') return 'threat_actors';
  return MALWARE_GALAXIES.includes(galaxy) ? 'malware_kits' : undefined;
}
