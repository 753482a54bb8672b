export interface SourceStamp {
  /** The source's own date for this version. */
  sourceDate: string;
  digest: string;
}

/**
 * Decides between a source's stored version of a record and an incoming one. On the same date the
 * incoming one wins, since a source may correct a record without dating the correction.
 */
export function compareVersions(
  stored: SourceStamp | undefined,
  incoming: SourceStamp,
): 'added' | 'updated' | 'unchanged' | 'redated' {
  if (!stored) return 'added';
  if (incoming.sourceDate < stored.sourceDate) return 'unchanged';
  if (incoming.digest !== stored.digest) return 'updated';
  // The later date is still worth keeping: it stops a release from in between from winning.
  return incoming.sourceDate > stored.sourceDate ? 'redated' : 'unchanged';
}
