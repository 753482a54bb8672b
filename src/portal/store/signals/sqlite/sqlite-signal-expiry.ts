import type { Database } from '../../database.ts';
import { sql } from '../../sql.ts';
import { rememberSighting } from '../signal-age.ts';
import type { OldSignals, Removal } from '../signal-store.ts';
import { eventSecond, secondOf } from '../signal-versions.ts';
import { RollUp } from './roll-ups.ts';
import type { Position } from './signal-indexes.ts';
import { rowsAt } from './signal-table.ts';
import { deleteRow, writeSignals } from './sqlite-signal-writes.ts';

interface OldRow extends Position {
  id: string;
  owner: number;
  /** Only for a signal that has no date of its own. */
  firstSeen: string | null;
}

/** It goes in order of arrival, so that a batch rewrites few blocks of the roll-up. */
export function removeOld(db: Database, batch: OldSignals): Promise<Removal> {
  const old = RollUp.read(db, (rollUp) => nextOld(rollUp, batch));
  return writeSignals(db, (changes) => {
    const rows = db.all<OldRow>(sql`
      SELECT sequence, second, r.id, owner,
        iif(data ->> 'undated', data ->> 'timestamp', NULL) AS firstSeen
      FROM ${rowsAt(old)}`);
    const removed = rows.filter(({ id }) => !batch.spared.has(id));
    for (const row of removed) {
      deleteRow(db, row, changes);
      if (row.firstSeen !== null) rememberSighting(db, row.id, row.firstSeen);
    }
    const next = old.length === batch.length ? String(old.at(-1)) : undefined;
    return { owners: removed.map(({ owner }) => owner), next };
  });
}

function nextOld(rollUp: RollUp, { before, after = '0', length }: OldSignals): number[] {
  const [last, limit] = [Number(after), eventSecond(before)];
  const found: number[] = [];
  for (const { first, times } of rollUp.span(last).blocks) {
    times.forEach((time, slot) => {
      if (first + slot > last && secondOf(time) < limit) found.push(first + slot);
    });
    if (found.length >= length) break;
  }
  return found.slice(0, length);
}
