import { unique } from '#shared/words.ts';

/** A record's own address, and then those that it cites. */
export function referenceUrls(record: { url: string | null; references: string[] }): string[] {
  return unique([record.url ?? [], record.references].flat());
}
