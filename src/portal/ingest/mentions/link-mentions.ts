import { clientIds } from '../../store/profiles.ts';
import { COMMON, portalView } from '../../store/scope.ts';
import type { Stores } from '../../store/signals/signal-store.ts';
import { currentNames, cursorOf, saveCursor, stampOfNames, START } from './mention-cursor.ts';
import { latestReportSequence } from './owned-reports.ts';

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
  const reportSequence = latestReportSequence(db, owner);
  const signalSequence = await signals.latestSequence(owner);
  if (reportSequence === 0 && signalSequence === 0) return;
  const isAllRead =
    reportSequence === earlier.reportSequence && signalSequence <= earlier.signalSequence;
  if (isAllRead && stampOfNames(stores) === earlier.stamp) return;

  const { stamp, digest: namesDigest, index } = currentNames(stores);
  const from = namesDigest === earlier.namesDigest ? earlier : START;
  // The rules bring a dictionary with them, which most jobs never need.
  const { linkReports } = await import('./link-reports.ts');
  const { linkSignals } = await import('./link-signals.ts');
  await linkReports(db, index, { owner, after: from.reportSequence });
  await linkSignals(stores, index, from.signalSequence);
  await db.write(() =>
    saveCursor(db, owner, { stamp, namesDigest, reportSequence, signalSequence }),
  );
}
