import { parseFilter } from './parse-filter.ts';

/** Any text as one term, whatever characters it holds. */
export function quoted(text: string): string {
  return `"${text.replace(/["“”\\]/g, '\\$&')}"`;
}

/** The filter for exactly these records, of which there must be at least one. */
export function withIds(ids: number[]): string {
  return `id:(${ids.join(' OR ')})`;
}

/** Joins the filters that are present with AND. */
export function allOf(...filters: (string | false | null | undefined)[]): string {
  const present = filters.flatMap((filter) => (filter && filter.trim() ? [filter] : []));
  return present.map(bracketed).join(' AND ');
}

/** A last, unpaired backslash, as in a pasted folder's path, would escape the closing bracket. */
function bracketed(filter: string): string {
  const endsInEscape = filter.replace(/\\./gs, '').endsWith('\\');
  return endsInEscape ? `(${filter}\\)` : `(${filter})`;
}

/**
 * The filter for a search box that answers on every key. Plain words match while the last is
 * unfinished. Filter syntax is passed on, unless it is itself unfinished.
 */
export function asYouType(typed: string): string {
  const text = typed.trim();
  if (!text) return '';
  const isPlainWords = /^[\p{L}\p{N}\s-]+$/u.test(text) && !/\b(?:AND|OR|NOT)\b/.test(text);
  if (isPlainWords) return `${text}*`;
  try {
    parseFilter(text);
    return text;
  } catch {
    return `${quoted(text)}*`;
  }
}
