import { isDeepStrictEqual } from 'node:util';
import { vulnerabilityFields } from '#shared/api/catalogue.ts';
import type { ImportCounts } from '#shared/api/tasks.ts';
import { slicesOf } from '#shared/slices.ts';
import { distinctBy } from '#shared/words.ts';
import type { ScoreList, ScoreRow } from '../formats/epss.ts';
import { COMMON } from '../store/scope.ts';
import { listOf, sql } from '../store/sql.ts';
import { deriveEntry } from './derive.ts';
import { JOINED_SCORER, listedScores } from './listed-scores.ts';
import type { Checkpoint } from './store-drafts.ts';
import type { Writer } from './store-entry.ts';

const ROWS_PER_TRANSACTION = 8000;
const ENTRIES_PER_TRANSACTION = 50;
/** The share of the progress bar for storing the list. The rest is for updating entries. */
const LIST_SHARE = 0.8;

const shownSchema = vulnerabilityFields.pick({
  epss: true,
  epss_percentile: true,
  epss_date: true,
  scores: true,
});

/** Stores a list of scores, and puts them on the vulnerabilities that the catalogue has. */
export async function storeScores(
  writer: Writer,
  { date, rows: listed }: ScoreList,
  counts: ImportCounts,
  checkpoint: Checkpoint,
): Promise<void> {
  const rows = distinctBy(listed, (row) => row[0]);
  counts.unchanged += listed.length - rows.length;

  for (const { items: batch, progress } of slicesOf(rows, ROWS_PER_TRANSACTION)) {
    await checkpoint(progress * LIST_SHARE);
    const scoredAt = date ? Date.parse(date) : 0;
    const { added, written } = await writer.db.write(() => storeRows(writer, batch, scoredAt));
    counts.added += added;
    counts.updated += written - added;
    counts.unchanged += batch.length - written;
  }

  const stale = staleEntries(writer);
  for (const { items: batch, progress } of slicesOf(stale, ENTRIES_PER_TRANSACTION)) {
    await checkpoint(LIST_SHARE + progress * (1 - LIST_SHARE));
    await writer.db.write(() => batch.forEach((id) => deriveEntry(writer.db, id)));
  }
}

function storeRows(
  { db, owner, source }: Writer,
  rows: ScoreRow[],
  scoredAt: number,
): { added: number; written: number } {
  const { known } = db.one<{ known: number }>(sql`
    SELECT count(*) AS known FROM epss_scores
    WHERE cve IN ${listOf(rows.map(([cve]) => cve))}
      AND owner = ${owner} AND publisher = ${source.key}`);
  const written = db.run(sql`
    INSERT INTO epss_scores (cve, owner, publisher, scored_at, epss, percentile, cvss3)
    SELECT value ->> 0, ${owner}, ${source.key}, ${scoredAt}, value ->> 1, value ->> 2, value ->> 3
    FROM json_each(${JSON.stringify(rows)}) WHERE true
    ON CONFLICT DO UPDATE SET scored_at = excluded.scored_at, epss = excluded.epss,
      percentile = excluded.percentile, cvss3 = excluded.cvss3
    WHERE excluded.scored_at >= scored_at AND (scored_at, epss, percentile, cvss3)
      IS NOT (excluded.scored_at, excluded.epss, excluded.percentile, excluded.cvss3)`);
  return { added: rows.length - known, written };
}

/** Found by comparing, so that importing the list again finishes an import that was cut short. */
function staleEntries({ db, owner }: Writer): number[] {
  const entries = db.all<{ id: number; owner: number; identity: string; shown: string }>(sql`
    SELECT id, owner, identity, json_object('epss', data -> 'epss', 'epss_date', data -> 'epss_date',
      'epss_percentile', data -> 'epss_percentile', 'scores', coalesce(data -> 'scores', json('[]'))
    ) AS shown
    FROM records
    WHERE collection = 'vulnerabilities' AND listed AND ${owner} IN (owner, ${COMMON})`);
  const stale = entries.filter((entry) => {
    const shown = shownSchema.parse(JSON.parse(entry.shown));
    const scores = shown.scores.filter(({ scorer }) => scorer === JOINED_SCORER);
    return !isDeepStrictEqual({ ...shown, scores }, listedScores(db, entry.identity, entry.owner));
  });
  return stale.map(({ id }) => id);
}
