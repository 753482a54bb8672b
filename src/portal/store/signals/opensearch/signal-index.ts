import type { API } from '@opensearch-project/opensearch';
import { z } from 'zod';
import type { Database } from '../../database.ts';
import { changeClusterHome, clusterHome } from '../signal-home.ts';
import { askCluster } from './cluster.ts';

/** The furthest that a list can be paged. */
export const DEEPEST_PAGE = 10_000_000;

/** The portal's own tokenizer has run, so that both stores agree on what a word is. */
const TOKENS = { type: 'text', analyzer: 'whitespace', norms: false } as const;
const LONG = { type: 'long' } as const;

/** Each is an object with a key for each field of a signal. See `signal-document.ts`. */
const GROUPS = {
  words: TOKENS,
  folded: { type: 'keyword' },
  exact: { type: 'keyword', index: false },
  number: { type: 'double' },
  date: { type: 'date', format: 'epoch_millis' },
  is_day: { type: 'boolean' },
  entity: { type: 'keyword' },
} as const;

// Shards and replicas are left to the cluster's defaults and its index templates.
const INDEX: API.Indices_Create_RequestBody = {
  settings: {
    max_result_window: DEEPEST_PAGE,
    max_terms_count: 10_000_000,
    // A read asks for a refresh when it needs one.
    refresh_interval: '60s',
    // In the order of most lists, so that a search can stop once it has counted enough.
    sort: { field: ['second', 'sequence'], order: ['desc', 'desc'] },
  },
  mappings: {
    _source: { excludes: ['tokens', 'second', ...Object.keys(GROUPS)] },
    dynamic_templates: Object.entries(GROUPS).map(([name, mapping]) => ({
      [name]: { path_match: `${name}.*`, mapping },
    })),
    properties: {
      owner: LONG,
      sequence: LONG,
      second: LONG,
      tokens: TOKENS,
      kept: { type: 'object', enabled: false },
    },
  },
};

/** Makes the index before the first write, which would otherwise make one with a guessed mapping. */
export async function ensureIndex(db: Database): Promise<void> {
  const { url, index, has_index: hasIndex } = clusterHome(db);
  if (hasIndex) return;
  if (!(await indexExists(url, index))) {
    const made = z.object({ acknowledged: z.boolean() });
    await askCluster(url, made, (client) => client.indices.create({ index, body: INDEX }));
  }
  await db.write(() => changeClusterHome(db, { has_index: true }));
}

export function indexExists(url: string, index: string): Promise<boolean> {
  return askCluster(url, z.boolean(), (client) => client.indices.exists({ index }));
}
