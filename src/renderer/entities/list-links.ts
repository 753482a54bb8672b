const LISTS = {
  finished_intel: '/search?tab=finishedintel&',
  raw_intel: '/search?tab=rawintel&',
  signals: '/search?tab=signals&',
  threat_actors: '/catalogs/threatactors?',
  malware_kits: '/catalogs/malwarekits?',
  attcks: '/catalogs/attck?',
  sources: '/catalogs/sources?',
  vulnerabilities: '/catalogs/vulnerabilities?',
};

export type ListedCollection = keyof typeof LISTS;

/** The route that lists the records of a collection that match a filter. */
export function listHref(collection: ListedCollection, filter: string): string {
  return `${LISTS[collection]}q=${encodeURIComponent(filter)}`;
}
