/** Whether it has only ASCII, spaces, quotes and dashes, so that its words need no folding. */
export function isAsciiProse(text: string): boolean {
  return !/[^\s!-~‘’“”–—]/.test(text);
}

/** Lower case, with compatibility forms and Latin accents folded: "Société" becomes "societe". */
export function foldText(text: string): string {
  if (/^[\s!-~]*$/.test(text)) return text.toLowerCase();
  return text
    .replace(/[™℠]/g, ' ')
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .toLowerCase();
}

export function wordsOf(text: string): string[] {
  if (isAsciiProse(text)) return text.toLowerCase().match(/[a-z\d]+/g) ?? [];
  return foldText(text).match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];
}

/** A name without case, spaces or punctuation, so that "Lock-Bit" and "lockbit" compare equal. */
export function squash(name: string): string {
  return wordsOf(name).join('');
}

/** Where `phrase` first occurs in `words`, or -1. */
export function indexOfPhrase(words: readonly string[], phrase: readonly string[]): number {
  if (phrase.length === 0) return -1;
  return words.findIndex((_, start) => phrase.every((word, at) => words[start + at] === word));
}

/** A set of words, from a text that lists them. */
export function wordSet(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}

export function countOf(count: number, singular: string, plural = `${singular}s`): string {
  return `${count.toLocaleString('en-GB')} ${count === 1 ? singular : plural}`;
}

/** "a, b and c" */
export function withAnd(words: Iterable<string>): string {
  return new Intl.ListFormat('en-GB').format(words);
}

/** "a, b or c" */
export function withOr(words: Iterable<string>): string {
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(words);
}

export function unique<Item>(items: Iterable<Item>): Item[] {
  return [...new Set(items)];
}

/** The last item for each key, in the place of the first. */
export function distinctBy<Item>(items: Item[], keyOf: (item: Item) => unknown): Item[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}
