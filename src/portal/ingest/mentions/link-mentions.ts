import { isDeepStrictEqual } from 'node:util';
import type { Database } from '../../store/database.ts';
import { digestOf } from '../../store/digest.ts';
import { clientIds } from '../../store/profiles.ts';
import { COMMON, portalView } from '../../store/scope.ts';
import type { Stores } from '../../store/signals/signal-store.ts';
import { sql } from '../../store/sql.ts';
import { catalogueStamp, namedEntries } from './catalogue-names.ts';
import { latestReportSequence } from './owned-reports.ts';
import { NameIndex } from './name-index.ts';

/** Raise this when the rules change, so that what is stored is read again. */
const RULES_VERSION = 2;

interface Cursor {
  stamp: string;
  namesDigest: string;
  reportSequence: number;
  signalSequence: number;
}

const START: Cursor = { stamp: '', namesDigest: '', reportSequence: 0, signalSequence: 0 };

/** Links one owner's reports and signals to the entries that they tag or plainly name. */
export async function linkMentions(stores: Stores): Promise<void> {
  const { db, principal, signals } = stores;
  await linkOwner(stores);
  if (principal.clientId !== COMMON) return;
  // Every client's texts can name the common entries.
  for (const clientId of clientIds(db)) await linkOwner({ ...portalView(db, clientId), signals });
}

/** Reads what is new, or everything if the names have changed: so import order cannot matter. */
async function linkOwner(stores: Stores): Promise<void> {
  const { db, principal, signals } = stores;
  const owner = principal.clientId;
  const earlier = cursorOf(db, owner);
  const now = {
    stamp: `${RULES_VERSION}/${catalogueStamp(stores)}`,
    namesDigest: earlier.namesDigest,
    reportSequence: latestReportSequence(db, owner),
    signalSequence: await signals.latestSequence(owner),
  };
  const hasNoTexts = now.reportSequence === 0 && now.signalSequence === 0;
  if (hasNoTexts || isDeepStrictEqual(now, earlier)) return;

  const entries = namedEntries(stores);
  const namesDigest = digestOf([RULES_VERSION, entries]);
  const from = namesDigest === earlier.namesDigest ? earlier : START;
  const index = new NameIndex(entries);
  // The rules bring a dictionary with them, which most jobs never need.
  const { linkReports } = await import('./link-reports.ts');
  const { linkSignals } = await import('./link-signals.ts');
  await linkReports(db, index, { owner, after: from.reportSequence });
  await linkSignals(stores, index, from.signalSequence);
  await db.write(() =>
    db.run(sql`
      INSERT OR REPLACE INTO mention_cursors
      VALUES (${owner}, ${now.stamp}, ${namesDigest}, ${now.reportSequence}, ${now.signalSequence})`),
  );
}

function cursorOf(db: Database, owner: number): Cursor {
  const cursor = db.get<Cursor>(sql`
    SELECT catalogue_stamp AS stamp, names_digest AS namesDigest,
      report_sequence AS reportSequence, signal_sequence AS signalSequence
    FROM mention_cursors WHERE owner = ${owner}`);
  return cursor ?? START;
}
