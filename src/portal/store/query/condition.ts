import type { CollectionName, Relation } from '../../collections/collection.ts';
import type { Field } from '../../collections/fields.ts';

export interface Bound {
  value: string | number;
  isInclusive: boolean;
  /** For a date outside UTC: the bound for values that are calendar days, which have no zone. */
  day?: string;
}

/** A test of a record's own fields. Every store can answer these. */
export type FieldTest =
  | { kind: 'text'; field: Field | null; text: string; isPrefix: boolean }
  | { kind: 'equals'; field: Field; value: string | number }
  | { kind: 'prefix'; field: Field; value: string }
  | { kind: 'range'; field: Field; from?: Bound; to?: Bound }
  | { kind: 'exists'; field: Field };

/** A filter with its fields checked and its values typed. An empty `and` matches everything. */
export type Logic<Test> =
  | { kind: 'and' | 'or'; of: Logic<Test>[] }
  | { kind: 'not'; of: Logic<Test> }
  | { kind: 'field'; test: FieldTest }
  | { kind: 'link'; test: Test };

/** A test that follows links, which only the record store holds. */
export type LinkTest =
  | { kind: 'related'; relation: Relation; where: Condition }
  | { kind: 'relevant' | 'read' }
  | { kind: 'context'; id: number };

export type Condition = Logic<LinkTest>;

/** Nothing joins to signals, so their link tests are first turned into lists of ids. */
export type SignalCondition = Logic<{ collection: CollectionName; ids: number[] }>;

export const EVERYTHING = { kind: 'and', of: [] } satisfies Logic<never>;
export const NOTHING = { kind: 'or', of: [] } satisfies Logic<never>;
