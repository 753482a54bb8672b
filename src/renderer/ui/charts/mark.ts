/** One bar, slice or country: a count of records, and the way to them. */
export interface Mark {
  key: string;
  label: string;
  count: number;
  /** The route that lists the records that were counted. */
  href: string;
  /** For a mark that stands for an entry: shows that entry, where `href` shows its records. */
  subject?: { open: () => void; prefetch: () => void };
}

/** A mark on the map. One with no ISO 3166 alpha-2 code, such as a region, is only listed. */
export interface Place extends Mark {
  code: string | undefined;
}

/** One layer of a timeline. Its marks are keyed by month, as `2026-01`, or else by day. */
export interface Series extends Mark {
  months: Mark[];
}

/** What is counted, in the singular and the plural. */
export type Noun = readonly [string, string];
