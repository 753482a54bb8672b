import { z } from 'zod';
import type { Database } from '../../database.ts';
import { rememberSighting } from '../signal-age.ts';
import { clusterHome } from '../signal-home.ts';
import type { OldSignals, Removal } from '../signal-store.ts';
import { eventSecond } from '../signal-versions.ts';
import { askCluster, unavailable } from './cluster.ts';
import { allOf } from './compile-query.ts';
import { findSources } from './read-index.ts';
import { documentId, sourceSchema, type Source } from './signal-document.ts';
import { inTurn } from './write-turns.ts';

const deletedSchema = z.object({ errors: z.boolean() });

export function removeOldSignals(db: Database, batch: OldSignals): Promise<Removal> {
  const { before, after = '0', spared, length } = batch;
  return inTurn(db, 0, async () => {
    const found = await findSources(db, sourceSchema, {
      query: allOf([
        { range: { second: { lt: eventSecond(before) } } },
        { range: { sequence: { gt: Number(after) } } },
      ]),
      sort: [{ sequence: 'asc' }],
      size: length,
      _source: { excludes: ['kept.original'] },
    });
    const removed = found.filter(({ kept }) => !spared.has(kept.fields.id));
    if (removed.length > 0) await deleteSources(db, removed);
    const next = found.length === length ? String(found.at(-1)?.sequence) : undefined;
    return { owners: removed.map(({ owner }) => owner), next };
  });
}

async function deleteSources(db: Database, sources: Source[]): Promise<void> {
  const signals = sources.map(({ kept }) => kept.fields);
  await db.write(() => {
    for (const { id, undated, timestamp } of signals) {
      if (undated) rememberSighting(db, id, timestamp);
    }
  });
  const { url, index } = clusterHome(db);
  const body = signals.map(({ id }) => ({ delete: { _id: documentId(id) } }));
  const { errors } = await askCluster(url, deletedSchema, (client) => client.bulk({ index, body }));
  if (errors) throw unavailable('did not remove every old signal');
}
