import { attachmentFault, attachmentName } from '#shared/attachment-rules.ts';
import { countOf } from '#shared/words.ts';

const KILOBYTE = 1024;

export function formatSize(bytes: number): string {
  if (bytes < KILOBYTE) return countOf(bytes, 'byte');
  const kilobytes = Math.round(bytes / KILOBYTE);
  return kilobytes < KILOBYTE ? `${kilobytes} KB` : `${(kilobytes / KILOBYTE).toFixed(1)} MB`;
}

/** Checks files against the rules and reads them now, because one on disk may change or go. */
export async function readAttachments(files: File[], held: number): Promise<File[]> {
  const fault = attachmentFault(files, held);
  if (fault) throw new Error(fault.message);
  return Promise.all(files.map(copyOf));
}

async function copyOf(file: File): Promise<File> {
  const name = attachmentName(file.name);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(`${name} could not be read. If it is a folder, attach it as a ZIP archive.`);
  });
  return new File([bytes], name);
}
