import { DOCUMENT_TOO_LARGE, LIMITS } from './limits.ts';

/** An upload is held in memory whole, so many files go as several. A larger file goes alone. */
const BATCH_BYTES = 128 * 1024 * 1024;

export interface UploadPlan<File> {
  batches: File[][];
  /** A sentence for each file that cannot be sent. */
  refusals: string[];
}

export function planUploads<File extends { name: string; size: number }>(
  files: File[],
): UploadPlan<File> {
  const plan: UploadPlan<File> = { batches: [], refusals: [] };
  let room = -1;
  for (const file of files) {
    if (file.size > LIMITS.documentBytes) {
      plan.refusals.push(`${file.name} ${DOCUMENT_TOO_LARGE}.`);
      continue;
    }
    if (file.size > room) {
      plan.batches.push([]);
      room = BATCH_BYTES;
    }
    plan.batches.at(-1)?.push(file);
    room -= file.size;
  }
  return plan;
}
