import { cancelMove, moveSignals } from '#portal/store/signals/opensearch/move-signals.ts';
import type { MoveReport } from '#portal/store/signals/opensearch/move-signals.ts';
import { countOf } from '#shared/words.ts';
import { withLocalDatabase } from './local-database.ts';
import type { CommonOptions } from './local-portal.ts';
import { printJson, printLine, progressLine } from './output.ts';

export interface MoveFlags {
  signalsUrl?: string;
  cancel?: boolean;
}

export async function moveSignalsCommand(options: CommonOptions & MoveFlags): Promise<void> {
  const { signalsUrl: url, cancel, json } = options;
  if (Boolean(url) === Boolean(cancel)) throw new Error('Give either --signals-url or --cancel.');
  if (!url) {
    await withLocalDatabase(options, cancelMove);
    printLine(json ? '{}' : 'The move is cancelled, and all signals are still here.');
    return;
  }
  const report = await keepSignalsAt(url, options);
  if (json) printJson(report);
  else printLine(`Moved ${countOf(report.moved, 'signal')}. All are in the index ${report.index}.`);
}

/** It has nothing to do if they are there already. */
export function keepSignalsAt(url: string, options: CommonOptions): Promise<MoveReport> {
  const progress = progressLine();
  const show = (done: number, total: number): void =>
    progress.show(`Moved ${done.toLocaleString('en-GB')} of ${countOf(total, 'signal')}`);
  return withLocalDatabase(options, (db) => moveSignals(db, url, show)).finally(() =>
    progress.clear(),
  );
}
