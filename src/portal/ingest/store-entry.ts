import { isReportKind } from '#shared/report-kinds.ts';
import type { EntryDraft, EntryName, LinkDraft, Source } from '../formats/format.ts';
import type { Database } from '../store/database.ts';
import { digestOf } from '../store/digest.ts';
import { replaceLinks } from '../store/links.ts';
import { compareVersions, type SourceStamp } from '../store/newest-wins.ts';
import type { WriteOutcome } from '../store/signals/signal-store.ts';
import { sql } from '../store/sql.ts';
import { isAlreadyHere, retireStandIn } from './copies.ts';
import { defaultTlpOf, markAgain, withDefaultTlp } from './default-markings.ts';
import { deriveEntry } from './derive.ts';
import { recordNamed } from './identities.ts';

/** Who is writing, and on whose word. */
export interface Writer {
  db: Database;
  owner: number;
  /** The clients whose own records an imported copy must not replace or repeat. */
  clientIds?: readonly number[];
  source: Source;
  /** The id of the row for an entry's name. */
  idOf: (name: EntryName) => number;
}

interface StoredVersion extends SourceStamp {
  id: number;
  recordId: number;
}

/** Do not keep a writer after one of its transactions fails: it remembers the ids it reserved. */
export function writerFor(db: Database, owner: number, source: Source): Writer {
  const ids = new Map<string, number>();
  const idOf = (name: EntryName): number => {
    const key = `${name.collection}/${name.identity}`;
    const id = ids.get(key) ?? recordNamed(db, owner, name).id;
    ids.set(key, id);
    return id;
  };
  return { db, owner, source, idOf };
}

export function keyOf(draft: EntryDraft): string {
  return draft.key ?? `${draft.collection}/${draft.identity}`;
}

export function sourceEntryName({ key }: Source): EntryName {
  return { collection: 'sources', identity: key };
}

/** Stores one source's version of an entry, unless the store has the same one or a newer one. */
export function storeEntry(fileWriter: Writer, draft: EntryDraft): WriteOutcome {
  const writer = { ...fileWriter, source: draft.source ?? fileWriter.source };
  if (isAlreadyHere(writer, draft)) return 'unchanged';
  if (draft.collection !== 'sources') return storeVersion(writer, draft);

  const sourceId = writer.idOf(draft);
  const before = defaultTlpOf(writer.db, sourceId);
  const outcome = storeVersion(writer, draft);
  if (defaultTlpOf(writer.db, sourceId) !== before) markAgain(writer.db, sourceId);
  return outcome;
}

function storeVersion(writer: Writer, draft: EntryDraft): WriteOutcome {
  const { db, owner, source } = writer;
  const links = linksOf(source, draft);
  const digest = digestOf([draft.identity, draft.fields, links]);
  const stored = db.get<StoredVersion>(sql`
    SELECT id, record_id AS recordId, source_date AS sourceDate, digest FROM versions
    WHERE owner = ${owner} AND source = ${source.key} AND source_key = ${keyOf(draft)}`);

  const outcome = compareVersions(stored, { sourceDate: draft.date, digest });
  if (stored && outcome === 'redated') {
    db.run(sql`UPDATE versions SET source_date = ${draft.date} WHERE id = ${stored.id}`);
  }
  if (outcome === 'redated' || outcome === 'unchanged') return 'unchanged';

  // An entry keeps its id even if the source renumbers it.
  const recordId = stored?.recordId ?? writer.idOf(draft);
  const versionId = writeVersion(writer, draft, recordId, digest);
  const stated = links.map((link) => ({ kind: link.kind, toId: writer.idOf(link) }));
  replaceLinks(db, { fromId: recordId, owner, versionId }, stated);
  if (!stored) retireStandIn(writer, recordId);
  deriveEntry(db, recordId);
  return outcome;
}

function writeVersion(writer: Writer, draft: EntryDraft, recordId: number, digest: string): number {
  const { db, owner, source } = writer;
  const original = draft.original === undefined ? null : JSON.stringify(draft.original);
  return db.one<{ id: number }>(sql`
    INSERT INTO versions
      (owner, source, source_key, record_id, precedence, source_date, digest, fields, original)
    VALUES (${owner}, ${source.key}, ${keyOf(draft)}, ${recordId}, ${source.precedence},
      ${draft.date}, ${digest}, ${JSON.stringify(markedFields(writer, draft))}, ${original})
    ON CONFLICT DO UPDATE SET source_date = excluded.source_date, digest = excluded.digest,
      fields = excluded.fields, original = excluded.original
    RETURNING id`).id;
}

function markedFields({ db, source, idOf }: Writer, draft: EntryDraft): EntryDraft['fields'] {
  if (!isReportKind(draft.collection) || !source.entry) return draft.fields;
  return withDefaultTlp(draft.fields, defaultTlpOf(db, idOf(sourceEntryName(source))));
}

/** Sorted and without repeats, so that the order of a file's records never counts as a change. */
function linksOf(source: Source, draft: EntryDraft): LinkDraft[] {
  const links = [...(draft.links ?? [])];
  if (source.entry && draft.collection !== 'sources') {
    links.push({ ...sourceEntryName(source), kind: 'source' });
  }
  const byKey = new Map(
    links.map((link) => [`${link.kind}/${link.collection}/${link.identity}`, link]),
  );
  return [...byKey.keys()].toSorted().flatMap((key) => byKey.get(key) ?? []);
}
