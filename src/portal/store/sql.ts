export type SqlValue = string | number | null | Uint8Array;

/** SQL text and the values for its placeholders, which always travel together. */
export class Sql {
  readonly text: string;
  readonly values: SqlValue[];

  constructor(text: string, values: SqlValue[] = []) {
    this.text = text;
    this.values = values;
  }
}

/** Binds each interpolated value as a parameter, and splices in each nested `Sql`. */
export function sql(parts: TemplateStringsArray, ...inserts: (Sql | SqlValue | boolean)[]): Sql {
  let text = parts[0] ?? '';
  const values: SqlValue[] = [];
  for (const [index, insert] of inserts.entries()) {
    if (insert instanceof Sql) values.push(...insert.values);
    else values.push(typeof insert === 'boolean' ? Number(insert) : insert);
    text += (insert instanceof Sql ? insert.text : '?') + parts[index + 1];
  }
  return new Sql(text, values);
}

/** Only for text that our own code wrote, never for input. */
export function trusted(text: string): Sql {
  return new Sql(text);
}

export function joinSql(pieces: Sql[], separator: string): Sql {
  return new Sql(
    pieces.map((piece) => piece.text).join(separator),
    pieces.flatMap((piece) => piece.values),
  );
}

/** The right side of an `IN`. The list is one parameter, so its length has no limit. */
export function listOf(items: readonly (string | number)[]): Sql {
  const [only] = items;
  if (only !== undefined && items.length === 1) return sql`(${only})`;
  return sql`(SELECT value FROM json_each(${JSON.stringify(items)}))`;
}

/** The same for a few values, each a parameter, so that SQLite can plan by how many there are. */
export function shortListOf(items: readonly string[]): Sql {
  return new Sql(`(${items.map(() => '?').join(', ')})`, [...items]);
}
