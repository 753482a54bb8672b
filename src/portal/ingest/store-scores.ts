import type { FileReport } from '#shared/api/tasks.ts';
import type { ScoreList } from '../formats/epss.ts';
import type { Checkpoint } from './store-drafts.ts';
import type { Writer } from './store-entry.ts';

export async function storeScores(
  _writer: Writer,
  _list: ScoreList,
  _report: FileReport,
  checkpoint: Checkpoint,
): Promise<void> {
  await checkpoint(1);
}
