import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { unique } from '#shared/words.ts';
import type { Database } from '../../database.ts';
import { compareVersions } from '../../newest-wins.ts';
import { clusterHome } from '../signal-home.ts';
import { isTooOld } from '../signal-age.ts';
import type { NewSignal, Saved, SaveOutcome, SignalMentions } from '../signal-store.ts';
import { entitiesToStore, firstSeenAt, withMentions } from '../signal-versions.ts';
import { askCluster, unavailable } from './cluster.ts';
import { findSources } from './read-index.ts';
import { documentId, documentOf, sourceSchema, type Source } from './signal-document.ts';
import { ensureIndex } from './signal-index.ts';
import { inTurn } from './write-turns.ts';

/** A document repeats its text, so this makes requests of a few megabytes. */
const BULK_TEXT_LENGTH = 400_000;
const BULKS_AT_ONCE = 3;

const errorSchema = z.object({ type: z.string() }).optional();
const fetchedSchema = z.object({
  docs: z.array(z.object({ _source: sourceSchema.optional(), error: errorSchema })),
});
const bulkSchema = z.object({
  errors: z.boolean(),
  items: z.array(z.object({ index: z.object({ error: errorSchema }) })).optional(),
});

export async function saveSignals(
  db: Database,
  signals: NewSignal[],
  keptSince?: string,
): Promise<Saved> {
  return inTurn(db, signals.length, async ({ from, isInDoubt, willWrite }) => {
    await ensureIndex(db);
    const stored = await fetchSources(
      db,
      unique(signals.map(({ fields }) => documentId(fields.id))),
    );
    const changed = new Map<string, Source>();

    const outcomes = signals.map((signal, place): SaveOutcome => {
      const id = documentId(signal.fields.id);
      const earlier = changed.get(id) ?? stored.get(id);
      if (!earlier && isTooOld(db, signal.fields, keptSince)) return 'expired';
      const outcome = compareVersions(earlier?.kept, signal);
      if (!earlier || outcome === 'updated') {
        changed.set(id, sourceOf(signal, from + place, earlier));
        return earlier ? 'updated' : 'added';
      }
      const kept =
        outcome === 'redated' ? { ...earlier.kept, sourceDate: signal.sourceDate } : earlier.kept;
      const isRenumbered = isInDoubt(earlier.sequence);
      if (isRenumbered) changed.set(id, { ...earlier, kept, sequence: from + place });
      else if (outcome === 'redated') changed.set(id, { ...earlier, kept });
      return isRenumbered ? 'added' : 'unchanged';
    });
    willWrite();
    await putSources(db, [...changed.values()]);
    return { outcomes, after: from - 1, through: from - 1 + signals.length };
  });
}

export async function saveMentions(db: Database, mentions: SignalMentions[]): Promise<number> {
  if (mentions.length === 0) return 0;
  const mentioned = new Map(mentions.map(({ sequence, entities }) => [sequence, entities]));
  return inTurn(db, 0, async () => {
    const query = { terms: { sequence: [...mentioned.keys()] } };
    const found = await findSources(db, sourceSchema, { query, size: mentioned.size });
    const changed = found.flatMap((source) => {
      const stated = source.kept.stated ?? source.kept.entities;
      const entities = withMentions(stated, mentioned.get(source.sequence) ?? {});
      const isSame = JSON.stringify(entities) === JSON.stringify(source.kept.entities);
      return isSame ? [] : { ...source, kept: { ...source.kept, stated, entities } };
    });
    await putSources(db, changed);
    return changed.length;
  });
}

/** The cluster works on some requests while the next is being made. */
export async function putSources(db: Database, sources: Source[]): Promise<void> {
  const { url, index } = clusterHome(db);
  const failures: unknown[] = [];
  const sent: Promise<unknown>[] = [];
  for (const body of bulkBodies(sources)) {
    sent.push(putBody(url, index, body).catch((error: unknown) => failures.push(error)));
    await Promise.all([sent.at(-1 - BULKS_AT_ONCE), untilSent()]);
    if (failures.length > 0) break;
  }
  // A turn may only end when nothing is under way.
  await Promise.all(sent);
  if (failures.length > 0) throw failures[0];
}

/** Leaves the event loop free for long enough to write a request to its socket. */
function untilSent(): Promise<void> {
  return sleep(2);
}

async function putBody(url: string, index: string, body: object[]): Promise<void> {
  const { items = [] } = await askCluster(url, bulkSchema, (client) =>
    client.bulk({ index, body, filter_path: 'errors,items.index.error.type' }),
  );
  const refusal = items.find((item) => item.index.error)?.index.error;
  if (refusal) throw unavailable(`did not store every signal (${refusal.type})`);
}

function* bulkBodies(sources: Source[]): Generator<object[]> {
  let body: object[] = [];
  let size = 0;
  for (const source of sources) {
    body.push({ index: { _id: documentId(source.kept.fields.id) } }, documentOf(source));
    size += (source.kept.original?.length ?? 0) + (source.kept.fields.text?.length ?? 0);
    if (size < BULK_TEXT_LENGTH) continue;
    yield body;
    body = [];
    size = 0;
  }
  if (body.length > 0) yield body;
}

/** Reading by id needs no refresh. */
async function fetchSources(db: Database, ids: string[]): Promise<Map<string, Source>> {
  if (ids.length === 0) return new Map();
  const { url, index } = clusterHome(db);
  const { docs } = await askCluster(url, fetchedSchema, (client) =>
    client.mget({ index, body: { ids } }),
  );
  const failure = docs.find(({ error }) => error)?.error;
  if (failure) throw unavailable(`could not read their index (${failure.type})`);
  const found = docs.flatMap((doc) => doc['_source'] ?? []);
  return new Map(found.map((source) => [documentId(source.kept.fields.id), source]));
}

function sourceOf(signal: NewSignal, sequence: number, earlier: Source | undefined): Source {
  const { owner, sourceDate, digest } = signal;
  const fields = firstSeenAt(signal.fields, earlier?.kept.fields.ingested_at);
  const original = JSON.stringify(signal.original ?? null);
  return {
    owner,
    sequence,
    kept: { fields, ...entitiesToStore(signal), sourceDate, digest, original },
  };
}
