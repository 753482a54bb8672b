import { refang } from '#shared/refang.ts';
import type { JsonRow } from './json-rows.ts';

/** Matches any of some texts as they are written, in any letter case. */
export function patternOf(texts: string[], flags = ''): RegExp {
  const escaped = texts.map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  return new RegExp(`(${escaped.join('|')})`, `i${flags}`);
}

/** The rows whose key or value holds a term. A defanged term also finds the real value. */
export function findRows(rows: JsonRow[], term: string): JsonRow[] {
  if (term === '') return [];
  const pattern = patternOf([term, refang(term)]);
  const found: JsonRow[] = [];
  for (const row of rows) {
    const isInKey = typeof row.key === 'string' && pattern.test(row.key);
    if (isInKey || startsInRow(rows, row, pattern, term.length)) found.push(row);
  }
  return found;
}

/** A match in a long string may run on into the rows below. */
function startsInRow(rows: JsonRow[], row: JsonRow, pattern: RegExp, reach: number): boolean {
  let text = row.text;
  for (let at = row.index + 1; rows[at]?.kind === 'more'; at++) {
    text += rows[at]?.text;
    if (text.length >= row.text.length + reach) break;
  }
  const start = text.search(pattern);
  return start >= 0 && start < row.text.length;
}
