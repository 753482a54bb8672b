// What this window has done to alerts, so that it can be undone, latest first.
import { changeAlerts, undoChange, type Decision } from '#renderer/api/alert-writes.ts';
import { hasStatus } from '#renderer/api/client.ts';
import { hideDeed, showDeed, showError, showWarning } from '#renderer/ui/toasts.ts';
import { countOf } from '#shared/words.ts';

const MOST_REMEMBERED = 100;

export interface Deed extends Decision {
  /** Says what was done, given "alert #12" or "3 alerts". */
  describe: (what: string) => string;
  onUndone: (ids: number[]) => void;
}

let deeds: Deed[] = [];

export function nameOfAlerts(ids: readonly number[]): string {
  return ids.length === 1 ? `alert #${ids[0]}` : countOf(ids.length, 'alert');
}

/** Answers whether the portal took it. */
export async function perform(deed: Deed): Promise<boolean> {
  deeds = [...deeds, deed].slice(-MOST_REMEMBERED);
  announce(deed);
  try {
    const changed = await changeAlerts(deed);
    if (changed.length < deed.ids.length) narrow(deed, changed);
    return true;
  } catch (error) {
    if (deeds.at(-1) === deed) hideDeed();
    forget(deed);
    showError(error);
    return false;
  }
}

export function undoLatest(): void {
  const deed = deeds.at(-1);
  if (deed) void undo(deed);
  else showDeed('Nothing to undo');
}

async function undo(deed: Deed): Promise<void> {
  forget(deed);
  const undone = undoChange(deed);
  deed.onUndone([...deed.ids]);
  showDeed(`Undone: ${deed.describe(nameOfAlerts(deed.ids))}`);
  try {
    const { kept } = await undone;
    if (kept.length === 0) return;
    hideDeed();
    showWarning(`A later change stands on ${nameOfAlerts(kept)}, so there it was not undone.`);
  } catch (error) {
    // Unless the portal knows of no such change, it can be tried again.
    if (!hasStatus(error, 404)) deeds = [...deeds, deed];
    hideDeed();
    showError(error);
  }
}

/** Some of a selection may have been as asked already. The toast counts only the others. */
function narrow(deed: Deed, changed: number[]): void {
  const isLatest = deeds.at(-1) === deed;
  deed.ids = changed;
  if (changed.length === 0) forget(deed);
  if (isLatest && changed.length > 0) announce(deed);
  else if (isLatest) showDeed('There was nothing to change');
}

function announce(deed: Deed): void {
  showDeed(deed.describe(nameOfAlerts(deed.ids)), () => void undo(deed));
}

function forget(deed: Deed): void {
  deeds = deeds.filter((each) => each !== deed);
}
