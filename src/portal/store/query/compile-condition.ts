import { CALENDAR_DAY_ENDING } from '#shared/time-zone.ts';
import type { Field } from '../../collections/fields.ts';
import { listOf, sql, trusted, type Sql } from '../sql.ts';
import { phraseOf } from '../tokenizer.ts';
import type { Bound, FieldTest, Logic } from './condition.ts';
import { caseless, fieldSql, type Table } from './table.ts';

/** Compiles a condition to a `WHERE` clause. Every value from the filter is a bound parameter. */
export function compileCondition<Test>(
  table: Table,
  condition: Logic<Test>,
  compileLink: (test: Test) => Sql,
): Sql {
  const compile = (child: Logic<Test>): Sql => compileCondition(table, child, compileLink);
  switch (condition.kind) {
    case 'field':
      return compileFieldTest(table, condition.test);
    case 'link':
      return compileLink(condition.test);
    case 'not':
      // A test of a missing value is NULL, and a record without the field must pass its NOT.
      return sql`((${compile(condition.of)}) IS NOT TRUE)`;
    case 'or':
      return anyOfIds(table, condition.of) ?? balanced('or', condition.of.map(compile));
    default:
      return balanced('and', condition.of.map(compile));
  }
}

/** In a large workspace, SQLite answers a list of ids much faster than a chain of ORs. */
function anyOfIds(table: Table, choices: Logic<unknown>[]): Sql | undefined {
  const tests = choices.flatMap((choice) => (choice.kind === 'field' ? choice.test : []));
  const ids = tests.flatMap((test) =>
    test.kind === 'equals' && test.field.name === 'id' ? test.value : [],
  );
  const isIdList = table.columns.id === table.rowId.text && ids.length === choices.length;
  return isIdList ? sql`${table.rowId} IN ${listOf(ids)}` : undefined;
}

/** SQLite refuses expressions over 1,000 deep, which a flat chain of 1,024 terms would be. */
function balanced(operator: 'and' | 'or', parts: Sql[]): Sql {
  if (parts.length <= 1) return parts[0] ?? trusted(operator === 'and' ? 'TRUE' : 'FALSE');
  const middle = Math.ceil(parts.length / 2);
  const left = balanced(operator, parts.slice(0, middle));
  const right = balanced(operator, parts.slice(middle));
  return sql`(${left} ${trusted(operator)} ${right})`;
}

function compileFieldTest(table: Table, test: FieldTest): Sql {
  switch (test.kind) {
    case 'text':
      return compileText(table, test);
    case 'equals':
      return anyValue(table, test.field, (value) => sql`${value} = ${test.value}`);
    case 'prefix': {
      const pattern = `${test.value.replace(/[%_\\]/g, '\\$&')}%`;
      return anyValue(table, test.field, (value) => sql`${value} LIKE ${pattern} ESCAPE '\\'`);
    }
    case 'range':
      return compileRange(table, test);
    default:
      return anyValue(table, test.field, (value) => sql`${value} <> ''`);
  }
}

/** A query of a text index. */
export function textMatch(test: FieldTest & { kind: 'text' }): string {
  const { tokens, isPrefix } = phraseOf(test.text, test.isPrefix);
  return `"${tokens.join(' ')}"${isPrefix ? ' *' : ''}`;
}

/** The index finds the records with the words; a named field is then checked for them itself. */
function compileText(table: Table, test: FieldTest & { kind: 'text' }): Sql {
  const indexed = sql`${table.rowId} IN (
    SELECT rowid FROM ${table.textIndex} WHERE ${table.textIndex} MATCH ${textMatch(test)})`;
  if (!test.field) return indexed;
  const contains = (value: Sql): Sql =>
    sql`contains_text(${value}, ${test.text}, ${test.isPrefix})`;
  return sql`(${indexed} AND ${anyValue(table, test.field, contains)})`;
}

function compileRange(table: Table, { field, from, to }: FieldTest & { kind: 'range' }): Sql {
  const within = (value: Sql): Sql => {
    const parts = [sql`${value} IS NOT NULL`];
    if (from)
      parts.push(sql`${value} ${trusted(from.isInclusive ? '>=' : '>')} ${limitFor(value, from)}`);
    if (to)
      parts.push(sql`${value} ${trusted(to.isInclusive ? '<=' : '<')} ${limitFor(value, to)}`);
    return balanced('and', parts);
  };
  return field.name === 'priority' ? within(sql`r.priority_rank`) : anyValue(table, field, within);
}

function limitFor(value: Sql, bound: Bound): Sql {
  if (!bound.day) return sql`${bound.value}`;
  return sql`iif(${value} LIKE ${`%${CALENDAR_DAY_ENDING}`}, ${bound.day}, ${bound.value})`;
}

function anyValue(table: Table, field: Field, test: (value: Sql) => Sql): Sql {
  const { value, items } = fieldSql(table, field);
  const passes = test(caseless(field, value));
  return items ? sql`EXISTS (SELECT 1 FROM ${items} WHERE ${passes})` : passes;
}
