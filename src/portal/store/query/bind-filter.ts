import { ApiError } from '#shared/api-error.ts';
import type { FilterNode, FilterRange, FilterTerm } from '#shared/filter/filter-tree.ts';
import type { Collection, Relation } from '../../collections/collection.ts';
import { fieldsIn } from '../../collections/fields.ts';
import type { Principal } from '../scope.ts';
import { phraseOf } from '../tokenizer.ts';
import { booleanOf, numberOf, rangeTest, termTest } from './bind-values.ts';
import { EVERYTHING, NOTHING, type Condition } from './condition.ts';
import { fieldNamed, followPath, passesHiddenReports } from './field-paths.ts';
import { relationNamed, withoutSynonym } from './field-paths.ts';

type FieldNode = (FilterTerm | FilterRange | { kind: 'exists' }) & { field: string };

/** Checks a parsed filter against a collection and the principal's modules, and types its values. */
export function bindFilter(
  principal: Principal,
  collection: Collection,
  node: FilterNode,
): Condition {
  const bind = (child: FilterNode): Condition => bindFilter(principal, collection, child);
  switch (node.kind) {
    case 'all':
      return EVERYTHING;
    case 'not':
      return { kind: 'not', of: bind(node.of) };
    case 'and':
    case 'or': {
      // The "&" in `Johnson & White` is not in the index, and should not spoil the search.
      const children = node.of.filter((child) => !isOnlyPunctuation(child));
      return children.length > 0 ? { kind: node.kind, of: children.map(bind) } : NOTHING;
    }
    case 'term':
      if (node.field === null) return freeText(node.text, node.isPrefix);
      if (isHostAndPort(collection, node)) return freeText(`${node.field}:${node.text}`, false);
      return bindField(principal, collection, { ...node, field: node.field });
    default:
      return bindField(principal, collection, node);
  }
}

function bindField(principal: Principal, start: Collection, node: FieldNode): Condition {
  // Every area's industry and location filters go through reports, and must work without them.
  if (passesHiddenReports(principal, start, node.field)) return NOTHING;
  const { relations, collection, rest } = followPath(principal, start, node.field);
  const innermost = rest
    ? bindOwnField(collection, rest, node, principal.timeZone)
    : bindRelation(collection, node);
  return relations.reduceRight<Condition>(
    (where, relation) => ({ kind: 'link', test: { kind: 'related', relation, where } }),
    innermost,
  );
}

/** `threat_actors:*` asks for any, `threat_actors:12` for an id, `threat_actors:APT29` for a name. */
function bindRelation(collection: Collection, node: FieldNode): Condition {
  if (node.kind === 'exists') return EVERYTHING;
  if (node.kind === 'range' || /^\d+$/.test(node.text)) return bindOwnField(collection, 'id', node);
  const names = ['name', 'external_id', 'aliases'].filter((name) => fieldsIn(collection).has(name));
  const tests = names.map((name): Condition => {
    const field = { ...fieldNamed(collection, name), type: 'keyword' as const };
    return { kind: 'field', test: termTest(field, node) };
  });
  return { kind: 'or', of: tests };
}

function bindOwnField(
  collection: Collection,
  name: string,
  node: FieldNode,
  zone?: string,
): Condition {
  const computed = computedField(collection, name);
  if (computed) {
    if (node.kind !== 'term') throw new ApiError('BadRequest', `"${name}" takes a single value.`);
    return computed(node.text);
  }

  const field = fieldNamed(collection, name);
  if (node.kind === 'exists') return { kind: 'field', test: { kind: 'exists', field } };
  const test = node.kind === 'term' ? termTest(field, node, zone) : rangeTest(field, node, zone);
  return { kind: 'field', test };
}

/** The fields that are not stored in a record, because they depend on its links or on who is asking. */
function computedField(
  collection: Collection,
  name: string,
): ((text: string) => Condition) | undefined {
  const flag =
    (isSet: Condition) =>
    (text: string): Condition =>
      booleanOf(name, text) ? isSet : { kind: 'not', of: isSet };
  if (name === 'populate_catalog' && collection.populates) {
    return flag({ kind: 'or', of: collection.populates.map(hasAny) });
  }
  if (name === 'relevant' && (collection.hasRelevancy || collection.name === 'signals'))
    return flag({ kind: 'link', test: { kind: 'relevant' } });
  if (name === 'user_state.read' && collection.hasReadState)
    return flag({ kind: 'link', test: { kind: 'read' } });
  if (name === 'tracker_id' && collection.trackerId) {
    return (text) => (numberOf(name, text) === collection.trackerId ? EVERYTHING : NOTHING);
  }
  if (name !== 'context' || collection.name === 'signals') return undefined;
  return (text) => ({ kind: 'link', test: { kind: 'context', id: numberOf(name, text) } });
}

function hasAny(relation: Relation): Condition {
  return { kind: 'link', test: { kind: 'related', relation, where: EVERYTHING } };
}

function freeText(text: string, isPrefix: boolean): Condition {
  return { kind: 'field', test: { kind: 'text', field: null, text, isPrefix } };
}

function isOnlyPunctuation(node: FilterNode): boolean {
  if (node.kind !== 'term' || node.field !== null) return false;
  return phraseOf(node.text, node.isPrefix).tokens.length === 0;
}

/** `c2.example:8443` is a pasted value, though it has the shape of `industries.id:4`. */
function isHostAndPort(collection: Collection, { field, text }: FilterTerm): boolean {
  const name = withoutSynonym(collection, field ?? '');
  const [head = '', ...tail] = name.split('.');
  if (tail.length === 0 || tail.at(-1) === 'id' || !/^\d{2,5}(?:\/|$)/.test(text)) return false;
  return !relationNamed(collection, head) && !Object.hasOwn(collection.schema.shape, head);
}
