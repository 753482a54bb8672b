import type { Field } from '../../collections/fields.ts';
import { trusted, type Sql } from '../sql.ts';

/** A SQLite table of JSON documents. Queries always call it `r`. */
export interface Table {
  rowId: Sql;
  textIndex: Sql;
  /** The fields that have columns of their own. */
  columns: Record<string, string>;
  /** The fields that are put in order by another column. */
  orderings: Record<string, string>;
}

export const RECORDS: Table = {
  rowId: trusted('r.id'),
  textIndex: trusted('records_text'),
  columns: {
    id: 'r.id',
    collection: 'r.collection',
    version: 'r.version',
    name: 'r.name',
    external_id: 'r.external_id',
    status: 'r.status',
    published_at: 'r.published_at',
    updated_at: 'r.updated_at',
    // An alert has one client, so this list has one item, and the queue's index holds it.
    'client_state.assignee': `(r.data ->> '$.client_state[0].assignee')`,
  },
  orderings: { priority: 'r.priority_rank' },
};

/** A field's value. If it is in a list, `items` are the joins that give one row for each. */
export interface FieldSql {
  value: Sql;
  items: Sql | undefined;
}

export function fieldSql(table: Table, { name, lists, path }: Field): FieldSql {
  const column = table.columns[name];
  if (column || lists.length === 0) {
    return { value: trusted(column ?? `(r.data ->> '${path}')`), items: undefined };
  }
  const joins = lists.map((list, level) => {
    const document = level === 0 ? 'r.data' : `item${level - 1}.value`;
    return `json_each(${document}, '${list}') item${level}`;
  });
  const item = `item${lists.length - 1}.value`;
  return {
    value: trusted(path === '$' ? item : `(${item} ->> '${path}')`),
    items: trusted(joins.join(', ')),
  };
}

/** The value that puts a field in order. */
export function orderingSql(table: Table, field: Field): Sql {
  const column = table.orderings[field.name];
  return column ? trusted(column) : caseless(field, fieldSql(table, field).value);
}

export function caseless({ type }: Field, value: Sql): Sql {
  return type === 'text' || type === 'keyword' ? trusted(`${value.text} COLLATE NOCASE`) : value;
}
