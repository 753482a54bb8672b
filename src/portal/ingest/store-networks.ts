import type { FileReport } from '#shared/api/tasks.ts';
import { countOf } from '#shared/words.ts';
import type { NetworkList } from '../formats/network-lists.ts';
import { logChange } from '../store/change-log.ts';
import { digestOf } from '../store/digest.ts';
import { listOf, sql } from '../store/sql.ts';
import type { Checkpoint } from './store-drafts.ts';
import type { Writer } from './store-entry.ts';

const ENTRIES_PER_TRANSACTION = 5000;

/** Makes the stored list equal to this one. If it is interrupted, the next import completes it. */
export async function storeNetworks(
  writer: Writer,
  list: NetworkList,
  report: FileReport,
  checkpoint: Checkpoint,
): Promise<void> {
  const { db, owner } = writer;
  const wanted = new Set(list.entries.toSorted());
  const digest = digestOf([list.kind, list.version, [...wanted]]);
  const isOutdated = hasNewerRelease(writer, list);
  if (isOutdated) report.notes.push('A newer release of this list is already stored, and stays.');
  if (isOutdated || isStored(writer, list, digest)) {
    report.unchanged += list.entries.length;
    return;
  }

  const id = await db.write(() => beginList(writer, list));
  const rows = db.all<{ entry: string }>(sql`
    SELECT entry FROM network_entries WHERE list_id = ${id}`);
  const stored = new Set(rows.map(({ entry }) => entry));
  const added = [...wanted].filter((entry) => !stored.has(entry));
  const removed = [...stored].filter((entry) => !wanted.has(entry));
  report.unchanged += list.entries.length - added.length;

  const longest = Math.max(added.length, removed.length);
  for (let done = 0; done < longest; done += ENTRIES_PER_TRANSACTION) {
    await checkpoint(done / longest);
    const batchOf = (entries: string[]): string[] =>
      entries.slice(done, done + ENTRIES_PER_TRANSACTION);
    report.added += await db.write(() =>
      changeEntries(writer, id, batchOf(added), batchOf(removed)),
    );
  }
  await db.write(() => {
    db.run(sql`UPDATE network_lists SET digest = ${digest} WHERE id = ${id}`);
    logChange(db, { owner, collection: 'ips' });
  });
  if (removed.length > 0) {
    const count = countOf(removed.length, 'entry', 'entries');
    report.notes.push(`It replaces the earlier "${list.name}", which had ${count} that it lacks.`);
  }
}

function hasNewerRelease({ db, owner }: Writer, { key, version }: NetworkList): boolean {
  const newer = db.ids(sql`
    SELECT id FROM network_lists WHERE owner = ${owner} AND key = ${key} AND version > ${version}`);
  return newer.length > 0;
}

/** A copy under another file name is the same list, unless that name has a list of its own. */
function isStored({ db, owner }: Writer, { key }: NetworkList, digest: string): boolean {
  const closest = db.get<{ digest: string | null }>(sql`
    SELECT digest FROM network_lists WHERE owner = ${owner} AND (key = ${key} OR digest = ${digest})
    ORDER BY key = ${key} DESC`);
  return closest?.digest === digest;
}

function beginList({ db, owner }: Writer, { key, name, kind, version }: NetworkList): number {
  return db.one<{ id: number }>(sql`
    INSERT INTO network_lists (owner, key, name, kind, version)
    VALUES (${owner}, ${key}, ${name}, ${kind}, ${version})
    ON CONFLICT DO UPDATE
      SET name = excluded.name, kind = excluded.kind, version = excluded.version, digest = NULL
    RETURNING id`).id;
}

/** Returns the number added. */
function changeEntries({ db }: Writer, id: number, added: string[], removed: string[]): number {
  db.run(sql`DELETE FROM network_entries WHERE list_id = ${id} AND entry IN ${listOf(removed)}`);
  return db.run(sql`
    INSERT OR IGNORE INTO network_entries (entry, list_id)
    SELECT value, ${id} FROM json_each(${JSON.stringify(added)})`);
}
