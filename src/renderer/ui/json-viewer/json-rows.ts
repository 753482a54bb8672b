import { defangText } from '#shared/defang.ts';

/** A row never wraps, so a long string goes on in further rows of about this length. */
const ROW_LENGTH = 64;
const PLAIN_KEY = /^[A-Za-z_]\w*$/;
const ESCAPES: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };

/** One line of the viewer: a value, the start of an object or list, or more of a long string. */
export interface JsonRow {
  parent: JsonRow | undefined;
  index: number;
  /** The index after its last descendant. */
  end: number;
  depth: number;
  /** Absent at the root, and where a string goes on. */
  key: string | number | undefined;
  kind: 'object' | 'array' | 'string' | 'more' | 'literal';
  value: unknown;
  /** How many keys or items it has. */
  size: number;
  /** The real text of a value, or this row's part of it. */
  text: string;
}

/** Every row, in reading order. Folding and searching then need no recursion. */
export function rowsOf(root: unknown): JsonRow[] {
  const rows: JsonRow[] = [];
  const add = (
    parent: JsonRow | undefined,
    part: Pick<JsonRow, 'key' | 'kind' | 'value' | 'text'>,
  ): JsonRow => {
    const { key, kind, value, text } = part;
    const depth = parent ? parent.depth + 1 : 0;
    const row = {
      parent,
      index: rows.length,
      end: rows.length + 1,
      depth,
      key,
      kind,
      value,
      text,
      size: 0,
    };
    rows.push(row);
    return row;
  };
  const visit = (value: unknown, key: JsonRow['key'], parent?: JsonRow): void => {
    const kind = kindOf(value);
    const [text = '', ...rest] = textsOf(value);
    const row = add(parent, { key, kind, value, text });
    for (const more of rest) add(row, { key: undefined, kind: 'more', value, text: more });
    for (const [childKey, child] of childrenOf(value)) {
      visit(child, childKey, row);
      row.size++;
    }
    row.end = rows.length;
  };
  visit(root, undefined);
  return rows;
}

function kindOf(value: unknown): JsonRow['kind'] {
  if (typeof value === 'string') return 'string';
  if (Array.isArray(value)) return 'array';
  return typeof value === 'object' && value !== null ? 'object' : 'literal';
}

function childrenOf(value: unknown): Iterable<[string | number, unknown]> {
  if (Array.isArray(value)) return value.entries();
  return typeof value === 'object' && value !== null ? Object.entries(value) : [];
}

function textsOf(value: unknown): string[] {
  if (typeof value === 'object' && value !== null) return [];
  const text = String(value);
  const parts: string[] = [];
  for (let start = 0; start < text.length;) {
    const part = firstPart(text.slice(start, start + ROW_LENGTH + 1));
    parts.push(part);
    start += part.length;
  }
  return parts;
}

/** Cuts after a line end or a space where it can, so that an indicator stays whole to be defanged. */
function firstPart(text: string): string {
  if (text.length <= ROW_LENGTH) return text;
  const cut = text.indexOf('\n') + 1 || text.lastIndexOf(' ') + 1;
  if (cut > 0) return text.slice(0, cut);
  const splitsPair = /[\ud800-\udbff]/.test(text.charAt(ROW_LENGTH - 1));
  return text.slice(0, splitsPair ? ROW_LENGTH - 1 : ROW_LENGTH);
}

export function canFold(row: JsonRow): boolean {
  return row.end > row.index + 1;
}

export function visibleRows(rows: JsonRow[], isFolded: (row: JsonRow) => boolean): JsonRow[] {
  const visible: JsonRow[] = [];
  for (
    let row = rows[0];
    row;
    row = rows[canFold(row) && isFolded(row) ? row.end : row.index + 1]
  ) {
    visible.push(row);
  }
  return visible;
}

/** The place of a row among the visible ones, or of the folded row that hides it. */
export function placeOf(visible: JsonRow[], index: number): number {
  let [low, high] = [0, visible.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((visible[middle]?.index ?? 0) <= index) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** As JSONPath: `$.items[0]["content-type"]`. */
export function pathOf({ parent, key }: JsonRow): string {
  if (!parent) return '$';
  if (key === undefined) return pathOf(parent);
  const isPlain = typeof key === 'string' && PLAIN_KEY.test(key);
  return pathOf(parent) + (isPlain ? `.${key}` : `[${JSON.stringify(key)}]`);
}

/** Defanged, with line ends and invisible characters such as a right-to-left override spelt out. */
export function shownText(text: string): string {
  return defangText(text).replace(
    /[\p{Cc}\p{Cf}]/gu,
    (mark) => ESCAPES[mark] ?? `\\u${mark.codePointAt(0)?.toString(16).padStart(4, '0')}`,
  );
}
