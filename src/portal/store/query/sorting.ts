import { ApiError } from '#shared/api-error.ts';
import { refang } from '#shared/refang.ts';
import { soughtTerms, type FilterNode } from '#shared/filter/filter-tree.ts';
import type { Collection } from '../../collections/collection.ts';
import { fieldsIn, type Field } from '../../collections/fields.ts';
import { listOf, sql, trusted, type Sql } from '../sql.ts';
import { commaSeparated, fieldNamed } from './field-paths.ts';
import { orderingSql, type Table } from './table.ts';

export interface SortKey {
  field: Field | 'relevancy';
  isDescending: boolean;
}

const NAMING_FIELDS = new Set([null, 'name', 'title', 'aliases', 'external_id']);

export function parseSort(collection: Collection, sort: string): SortKey[] {
  return commaSeparated(sort || collection.defaultSort).map((key) => {
    const name = key.replace(/^[+-]/, '');
    const isDescending = key.startsWith('-');
    if (name === 'relevancy' && collection.hasRelevancy) return { field: name, isDescending };
    const field = fieldNamed(collection, name);
    if (field.lists.length > 0) {
      throw new ApiError('AttributeError', `"${name}" is a list, so it cannot be sorted by.`);
    }
    return { field, isDescending };
  });
}

/** Records without the field come last in either direction. */
export function sortSql(table: Table, { field, isDescending }: SortKey): Sql {
  const value = field === 'relevancy' ? sql`coalesce(score, 0)` : orderingSql(table, field);
  return sql`${value} ${trusted(isDescending ? 'DESC' : 'ASC NULLS LAST')}`;
}

/** What a filter may be naming: each of its terms, and all of them read as one name. */
export function soughtNames(filter: FilterNode): string[] {
  const terms = soughtTerms(filter).filter(({ field }) => NAMING_FIELDS.has(field));
  const texts = terms.map(({ text }) => refang(text));
  return texts.length > 1 ? [texts.join(' '), ...texts] : texts;
}

/** Puts an exact id or name first, then an exact alias, then names that start the same way. */
export function exactMatchFirst(collection: Collection, names: string[]): Sql[] {
  const [whole] = names;
  if (whole === undefined) return [];
  const hasAlias = fieldsIn(collection).has('aliases')
    ? sql`EXISTS (SELECT 1 FROM json_each(r.data, '$.aliases') WHERE value = ${whole} COLLATE NOCASE)`
    : sql`FALSE`;
  const rank = sql`CASE
    WHEN r.external_id IN ${listOf(names)} OR r.name = ${whole} THEN 0
    WHEN ${hasAlias} OR r.id = ${whole} THEN 1
    WHEN r.name IN ${listOf(names)} THEN 2
    WHEN instr(lower(r.name), lower(${whole})) > 0 THEN 3
    ELSE 4 END`;
  return [rank, sql`r.status IN ('revoked', 'deprecated') IS TRUE`];
}
