import { DOCUMENT_TOO_LARGE, LIMITS, MEGABYTE } from './limits.ts';

/** A batch is held in memory whole, so many files go as several. A larger file goes alone. */
export const BATCH_BYTES = 64 * MEGABYTE;

export interface UploadPlan<File> {
  batches: File[][];
  /** A sentence for each file that cannot be sent. */
  refusals: string[];
}

/** For a sender that has to hold each file whole. */
export function planUploads<File extends { name: string; size: number }>(
  files: File[],
): UploadPlan<File> {
  const isTooLarge = ({ size }: File): boolean => size > LIMITS.documentBytes;
  return {
    batches: inBatches(files.filter((file) => !isTooLarge(file))),
    refusals: files.filter(isTooLarge).map(({ name }) => `${name} ${DOCUMENT_TOO_LARGE}.`),
  };
}

export function inBatches<File extends { size: number }>(files: File[]): File[][] {
  const batches: File[][] = [];
  let room = -1;
  for (const file of files) {
    if (file.size > room) {
      batches.push([]);
      room = BATCH_BYTES;
    }
    batches.at(-1)?.push(file);
    room -= file.size;
  }
  return batches;
}
