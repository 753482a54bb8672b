import type { CatalogueName } from '#shared/api/catalogue.ts';
import { squash, wordsOf } from '#shared/words.ts';
import { UNDATED, type EntryDraft, type EntryName } from '../formats/format.ts';

/** A sector, country or region that ships with the app. */
export interface Term {
  identity: string;
  name: string;
  code?: string;
  /** The words that sources use for it. */
  aliases: string[];
  parents: string[];
}

/** Maps a source's word to a term, whatever its case and punctuation. */
export function termFinder(
  collection: CatalogueName,
  terms: Term[],
): (word: string | undefined) => EntryName | undefined {
  const identities = new Map<string, string>();
  for (const { identity, aliases } of terms) {
    for (const alias of aliases) identities.set(comparable(alias), identity);
  }
  // A term's own name or code outranks another term's alias.
  for (const { identity, name, code = name } of terms) {
    identities.set(comparable(name), identity).set(comparable(code), identity);
  }
  return (word) => {
    const identity = identities.get(comparable(word ?? ''));
    return identity ? { collection, identity } : undefined;
  };
}

function comparable(word: string): string {
  // "N/A" must not become Namibia's code.
  if (/^n\/a$/i.test(word)) return '';
  return squash(
    wordsOf(word)
      .filter((part) => part !== 'and' && part !== 'the')
      .join(' '),
  );
}

export function termEntries(collection: CatalogueName, terms: Term[]): EntryDraft[] {
  return terms.map(({ identity, name, code, aliases, parents }) => ({
    collection,
    identity,
    date: UNDATED,
    fields: { name, external_id: code, aliases },
    links: parents.map((parent) => ({ collection, identity: parent, kind: 'parent' })),
  }));
}
