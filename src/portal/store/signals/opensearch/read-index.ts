import type { API } from '@opensearch-project/opensearch';
import { z } from 'zod';
import type { Database } from '../../database.ts';
import { clusterHome } from '../signal-home.ts';
import { askCluster } from './cluster.ts';

const totalSchema = z.object({ hits: z.object({ total: z.object({ value: z.int() }) }) });
const refreshedRevisions = new WeakMap<Database, number>();

/**
 * Searches the index, and sees every write that has been confirmed. OpenSearch shows a write only
 * after a refresh, so one is asked for here and not by each write, which keeps imports fast.
 * Undefined means that no signal has ever been stored.
 */
export async function searchIndex<Reply>(
  db: Database,
  schema: z.ZodType<Reply>,
  body: API.Search_RequestBody,
): Promise<Reply | undefined> {
  const { url, index, revision, has_index: hasIndex } = clusterHome(db);
  if (!hasIndex) {
    // A cluster that is down must not look like one that is empty.
    await askCluster(url, z.object({ version: z.object({}) }), (client) => client.info());
    return undefined;
  }
  if (refreshedRevisions.get(db) !== revision) {
    await askCluster(url, z.unknown(), (client) => client.indices.refresh({ index }));
    refreshedRevisions.set(db, revision);
  }
  return askCluster(url, schema, (client) =>
    client.search({
      index,
      // With a shard down, a count that looks right would be wrong.
      allow_partial_search_results: false,
      // A list or chart is asked for again and again. Unless told, the cluster keeps only counts.
      request_cache: Boolean(body.track_total_hits),
      body: { track_total_hits: false, ...body },
    }),
  );
}

export async function countHits(db: Database, body: API.Search_RequestBody): Promise<number> {
  return (await searchIndex(db, totalSchema, { ...body, size: 0 }))?.hits.total.value ?? 0;
}

export async function findSources<Source>(
  db: Database,
  source: z.ZodType<Source>,
  body: API.Search_RequestBody,
): Promise<Source[]> {
  const schema = z.object({ hits: z.object({ hits: z.array(z.object({ _source: source })) }) });
  return (await searchIndex(db, schema, body))?.hits.hits.map((hit) => hit['_source']) ?? [];
}
