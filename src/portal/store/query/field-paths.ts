import { ApiError } from '#shared/api-error.ts';
import { LIMITS } from '#shared/limits.ts';
import type { Collection, Relation } from '../../collections/collection.ts';
import { COLLECTIONS } from '../../collections/collections.ts';
import { fieldsIn, type Field } from '../../collections/fields.ts';
import { REPORTS } from '../../collections/tickets.ts';
import { assertMayRead, mayRead, type Principal } from '../scope.ts';

/** Where a dotted name leads: through some relations, to a collection and the rest of the name. */
export interface FieldPath {
  relations: Relation[];
  collection: Collection;
  /** Empty if the name ends at a relation. */
  rest: string;
}

/** Walks the relations in a name such as `raw_intel.locations.id`, checking access at each. */
export function followPath(principal: Principal, start: Collection, name: string): FieldPath {
  const path = pathOf(start, name);
  for (const { to } of path.relations) assertMayRead(principal, COLLECTIONS[to]);
  return path;
}

export function passesHiddenReports(
  principal: Principal,
  start: Collection,
  name: string,
): boolean {
  return pathOf(start, name).relations.some(
    ({ to }) => Object.hasOwn(REPORTS, to) && !mayRead(principal, COLLECTIONS[to]),
  );
}

function pathOf(start: Collection, name: string): FieldPath {
  const path: FieldPath = { relations: [], collection: start, rest: name };
  for (;;) {
    path.rest = withoutSynonym(path.collection, path.rest);
    const [head = '', ...tail] = path.rest.split('.');
    const relation = relationNamed(path.collection, head);
    if (!relation) return path;
    if (path.relations.push(relation) > LIMITS.relationDepth) {
      const message = `"${name}" is over the limit of ${LIMITS.relationDepth} relations deep.`;
      throw new ApiError('LimitExceeded', message);
    }
    path.collection = COLLECTIONS[relation.to];
    path.rest = tail.join('.');
  }
}

export function relationNamed({ relations }: Collection, name: string): Relation | undefined {
  return Object.hasOwn(relations, name) ? relations[name] : undefined;
}

export function fieldNamed(collection: Collection, name: string): Field {
  const field = fieldsIn(collection).get(withoutSynonym(collection, name));
  if (!field) throw unknownField(collection, name);
  return field;
}

export function unknownField(collection: Collection, name: string): ApiError {
  const known = [...fieldsIn(collection).keys(), ...Object.keys(collection.relations)];
  const message = `${collection.path} has no field called "${name}".`;
  return new ApiError('AttributeError', message, { field: name, known });
}

export function withoutSynonym({ synonyms = {} }: Collection, name: string): string {
  for (const [synonym, proper] of Object.entries(synonyms)) {
    if (name === synonym || name.startsWith(`${synonym}.`)) {
      return proper + name.slice(synonym.length);
    }
  }
  return name;
}

/** Splits `a,b(c,d)` at the commas outside brackets. */
export function commaSeparated(text: string): string[] {
  const items = text.match(/(?:[^,(]|\([^)]*\)?)+/g) ?? [];
  return items.map((item) => item.trim()).filter(Boolean);
}
