import { reportFields } from '#shared/api/reports.ts';
import { logChange } from '../../store/change-log.ts';
import type { Database } from '../../store/database.ts';
import { replaceLinks, type NewLink } from '../../store/links.ts';
import { fieldsOf, RECORD_COLUMNS, type RecordRow } from '../../store/records.ts';
import { sql } from '../../store/sql.ts';
import { recordNamed } from '../identities.ts';
import { findMentions, type Findings } from './find-mentions.ts';
import type { NameIndex } from './name-index.ts';
import { reportsOf } from './owned-reports.ts';

const REPORTS_PER_TRANSACTION = 50;
/** No source's version has this id, so mentions can be replaced without touching other links. */
const MENTIONS_VERSION = 0;

const writingSchema = reportFields.pick({
  name: true,
  description: true,
  analysts_note: true,
  tags: true,
});

/** Links the reports that one owner saved after a sequence number. */
export async function linkReports(
  db: Database,
  index: NameIndex,
  { owner, after }: { owner: number; after: number },
): Promise<void> {
  for (let sequence = after; ;) {
    const reports = db.all<RecordRow>(sql`
      SELECT ${RECORD_COLUMNS} FROM records r WHERE ${reportsOf(owner)} AND r.sequence > ${sequence}
      ORDER BY r.sequence LIMIT ${REPORTS_PER_TRANSACTION}`);
    const last = reports.at(-1);
    if (!last) return;
    sequence = last.sequence;

    const read = reports.map((report) => ({ report, findings: findingsIn(index, report) }));
    await db.write(() => {
      for (const { report, findings } of read) saveLinks(db, report, findings);
    });
  }
}

/**
 * A CVE id names one entry for good, so its link can wait for the entry as any other link does.
 * The row that it waits on is not listed, and importing vulnerabilities needs no second reading.
 */
export function vulnerabilityIds(db: Database, owner: number, cveIds: string[]): number[] {
  return cveIds.map(
    (identity) => recordNamed(db, owner, { collection: 'vulnerabilities', identity }).id,
  );
}

function findingsIn(index: NameIndex, report: RecordRow): Findings {
  const { name, description, analysts_note: note, tags } = writingSchema.parse(fieldsOf(report));
  return findMentions(index, { texts: [name, description, note], tags });
}

function saveLinks(db: Database, report: RecordRow, { mentions, cveIds }: Findings): void {
  const { id, owner, collection } = report;
  const found: NewLink[] = [
    ...mentions.map(({ entry, kind }) => ({ kind, toId: entry.id })),
    ...vulnerabilityIds(db, owner, cveIds).map((toId): NewLink => ({ kind: 'mentions', toId })),
  ];
  const stored = db.all<NewLink & { survivorId: number; versionId: number | null }>(sql`
    SELECT kind, stated_to AS toId, to_id AS survivorId, version_id AS versionId FROM links
    WHERE from_id = ${id} AND owner = ${owner}`);
  const earlier = stored.filter(({ versionId }) => versionId === MENTIONS_VERSION);
  const stated = stored.filter(({ versionId }) => versionId !== MENTIONS_VERSION);
  // To repeat what the source states would count the same evidence twice.
  const links = found.filter(({ kind, toId }) =>
    stated.every((link) => link.survivorId !== toId || (kind === 'targets' && link.kind !== kind)),
  );
  if (fingerprint(links) === fingerprint(earlier)) return;
  replaceLinks(db, { fromId: id, owner, versionId: MENTIONS_VERSION }, links);
  logChange(db, { owner, collection, id });
}

function fingerprint(links: NewLink[]): string {
  const keys = links.map(({ kind, toId }) => `${kind}/${toId}`);
  return keys.toSorted().join();
}
