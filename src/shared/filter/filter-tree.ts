/** A parsed filter. It knows nothing of collections: fields are checked when it is bound to one. */
export type FilterNode =
  | { kind: 'all' }
  | { kind: 'and' | 'or'; of: FilterNode[] }
  | { kind: 'not'; of: FilterNode }
  | FilterTerm
  | FilterRange
  | { kind: 'exists'; field: string };

export interface FilterTerm {
  kind: 'term';
  /** Null searches the record's text. */
  field: string | null;
  text: string;
  isPrefix: boolean;
}

export interface FilterRange {
  kind: 'range';
  field: string;
  from: RangeEnd | null;
  to: RangeEnd | null;
}

export interface RangeEnd {
  text: string;
  isInclusive: boolean;
}

/** The terms that a record may match to be found, leaving out those under a NOT. */
export function soughtTerms(node: FilterNode): FilterTerm[] {
  if (node.kind === 'term') return [node];
  return node.kind === 'and' || node.kind === 'or' ? node.of.flatMap(soughtTerms) : [];
}
