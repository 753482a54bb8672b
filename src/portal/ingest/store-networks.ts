import type { FileReport } from '#shared/api/tasks.ts';
import type { NetworkList } from '../formats/network-lists.ts';
import type { Checkpoint } from './store-drafts.ts';
import type { Writer } from './store-entry.ts';

export async function storeNetworks(
  _writer: Writer,
  _list: NetworkList,
  _report: FileReport,
  checkpoint: Checkpoint,
): Promise<void> {
  await checkpoint(1);
}
