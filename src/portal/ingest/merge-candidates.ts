import { squash } from '#shared/words.ts';
import type { CollectionName } from '../collections/collection.ts';
import { LEAK_SITE } from '../formats/leak-sites.ts';
import type { Database } from '../store/database.ts';
import { sql } from '../store/sql.ts';
import { ANALYST } from './derive.ts';
import { isEverydayWord } from './mentions/everyday-words.ts';
import type { MergeCandidate, RansomwareEvidence } from './merge-plan.ts';

export interface CatalogueRow extends MergeCandidate {
  identity: string;
  survivorId: number;
}

interface VersionRow {
  id: number;
  identity: string;
  survivorId: number;
  source: string;
  precedence: number;
  /** A JSON array of the fields in `Stated`. */
  stated: string;
}

type Text = string | null;
type Stated = [
  name: Text,
  aliases: string[] | null,
  id: Text,
  status: Text,
  type: Text,
  about: Text,
];

const ABOUT_RANSOMWARE = /ransom|extort|leak site|encrypts? (?:\S+ ){0,3}(?:files|data)\b/i;
const ABOUT_DATA_THEFT =
  /\b(?:steal(?:s|ing)?|stolen?|sell(?:s|ing)?|sold) (?:\S+ ){0,3}(?:data|databases|dark web)\b|\bdata theft/i;
/** "Medusa Group" is also called Medusa, and "Ryuk ransomware" Ryuk. */
const KIND_OF_THING = /(?<!\s)\s+(?:ransomware|ransomware group|group|team|gang)$/i;

/** One owner's rows of a catalogue, as their sources name them. An edit never moves a merge. */
export function catalogueRows(db: Database, name: CollectionName, owner: number): CatalogueRow[] {
  const versions = db.all<VersionRow>(sql`
    SELECT r.id, r.identity, survivor.id AS survivorId, v.source, v.precedence,
      json_extract(v.fields, '$.name', '$.aliases', '$.external_id', '$.status', '$.type',
        '$.description') AS stated
    FROM records r
    CROSS JOIN versions v ON v.record_id = r.id
    CROSS JOIN records survivor ON survivor.id = coalesce(r.merged_into, r.id)
    WHERE r.collection = ${name} AND r.owner = ${owner} AND survivor.owner = ${owner}
    ORDER BY r.identity, v.precedence DESC, v.source_date DESC, v.source, v.source_key`);
  return [...Map.groupBy(versions, ({ id }) => id).values()].flatMap((all) => {
    const published = all.filter(({ source }) => source !== ANALYST.key);
    return rowOf(name, published.length > 0 ? published : all);
  });
}

function rowOf(collection: CollectionName, versions: VersionRow[]): CatalogueRow[] {
  const stated = versions.map((version): Stated => JSON.parse(version.stated));
  const [best] = versions;
  const [name, , externalId = null, status] = stated[0] ?? [];
  if (!best) return [];
  const names = stated.flatMap(([each, aliases]) => [each ?? '', ...(aliases ?? [])]);
  const shortName = (name ?? '').replace(KIND_OF_THING, '');
  const row: CatalogueRow = {
    ...best,
    name: name ?? '',
    shortName,
    aliases: [...names, shortName],
    externalId,
    isLive: (status ?? 'live') === 'live',
    isAnalysts: best.source === ANALYST.key,
    ransomware: best.identity.startsWith(LEAK_SITE)
      ? groupEvidence(shortName)
      : ransomwareEvidence(collection, stated),
  };
  return [row];
}

/** An everyday word has more namesakes, so it takes more to match one. */
function groupEvidence(name: string): RansomwareEvidence {
  return isEverydayWord(squash(name)) ? 'is' : 'leak-site';
}

function ransomwareEvidence(collection: CollectionName, stated: Stated[]): RansomwareEvidence {
  const types = stated.flatMap((each) => each[4]?.toLowerCase() ?? []);
  const descriptions = stated.flatMap((each) => each[5] ?? []);
  if (types.includes('ransomware')) return 'is';
  if (descriptions.some((text) => ABOUT_RANSOMWARE.test(text))) return 'mentioned';
  const isActor = collection === 'threat_actors';
  if (isActor && descriptions.some((text) => ABOUT_DATA_THEFT.test(text))) return 'data-theft';
  const isDescribed = descriptions.length > 0 || types.some((type) => type !== 'malware');
  return isDescribed ? 'not' : 'unknown';
}
