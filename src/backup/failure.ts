import { describeFileError, errorCodeOf } from '#disk/file-errors.ts';
import { storageFaultOf } from '#portal/store/storage-faults.ts';

/** "Cannot back up to monday.backup: the disk is full. Nothing was overwritten." */
export function failure(action: string, file: string, error: unknown): Error {
  const fault = errorCodeOf(error).startsWith('SQLITE_') ? storageFaultOf(error) : undefined;
  const problem = describeFileError(action, file, fault?.cause ?? error).replace(/\.+$/, '.');
  return new Error(`${problem} Nothing was overwritten.`, { cause: error });
}
