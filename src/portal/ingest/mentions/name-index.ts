import { extendKey, followsOn, wordsIn, type Sentence, type Word } from './sentences.ts';

export const NAMED_COLLECTIONS = [
  'threat_actors',
  'malware_kits',
  'attcks',
  'sectors',
  'countries',
] as const;
export type NamedCollection = (typeof NAMED_COLLECTIONS)[number];

export interface NamedEntry {
  id: number;
  collection: NamedCollection;
  name: string;
  aliases: string[];
  externalId: string | null;
  isLive: boolean;
  keepsLeakSite?: boolean;
}

export interface Mention {
  entry: NamedEntry;
  kind: 'mentions' | 'targets';
}

/** One entry's claim to a name. */
export interface Claim {
  entry: NamedEntry;
  as: 'name' | 'alias' | 'id';
  hasSlash?: boolean;
}

/** Words of a sentence, from `start` up to `end`, that spell a name. */
export interface Match {
  start: number;
  end: number;
  key: string;
  claims: Claim[];
}

const ATTACK_ID = /^[TGS]\d{4}(?:\.\d{3})?$/;

/** Every name, alias and ATT&CK id in a catalogue, to be found in one pass over a text. */
export class NameIndex {
  readonly #claims = new Map<string, Claim[]>();
  readonly #prefixes = new Set<string>();
  /** The keys of both. */
  readonly #starts: Set<string>;

  constructor(entries: NamedEntry[]) {
    for (const entry of entries) {
      this.#add(entry.name, { entry, as: 'name' });
      for (const alias of entry.aliases) this.#add(alias, { entry, as: 'alias' });
      const id = entry.externalId ?? '';
      if (ATTACK_ID.test(id)) this.#add(id, { entry, as: 'id' });
    }
    this.#starts = new Set([...this.#prefixes, ...this.#claims.keys()]);
  }

  /** The claims to a whole name, such as a tag, however it is spaced. */
  claimsTo(name: string): Claim[] {
    const key = wordsIn(name).reduce(extendKey, '');
    return this.#claims.get(closedUp(key)) ?? [];
  }

  /** A quick test that most words fail. */
  mayStartName({ folded }: Word): boolean {
    return this.#starts.has(folded);
  }

  /** The names that start at one word, longest first. */
  matchesAt(sentence: Sentence, start: number): Match[] {
    const matches: Match[] = [];
    let key = '';
    let spansSlash = false;
    for (let at = start; at === start || this.#prefixes.has(key); at++) {
      const word = sentence[at];
      if (!word || (at > start && !followsOn(word))) break;
      key = extendKey(key, word);
      // "SYN/ACK" is two words, but "OSX/Shlayer" is how that name is spelt.
      spansSlash ||= at > start && word.gap === '/';
      const all = this.#claims.get(key);
      const claims = spansSlash ? all?.filter(({ hasSlash }) => hasSlash) : all;
      if (claims?.length) matches.unshift({ start, end: at + 1, key, claims });
    }
    return matches;
  }

  #add(name: string, claim: Claim): void {
    let key = '';
    for (const word of wordsIn(name)) {
      key = extendKey(key, word);
      // The letters of "APT41" are a prefix too, for a text that writes "APT 41".
      this.#prefixes.add(key).add(key.replace(/(?<!\d)\d+$/, ''));
    }
    if (!key) return;
    const spelt = { ...claim, hasSlash: name.includes('/') };
    for (const spelling of new Set([key, closedUp(key)])) {
      this.#claims.set(spelling, [...(this.#claims.get(spelling) ?? []), spelt]);
    }
  }
}

/** "Black Basta" is also written "BlackBasta". "#StopRansomware" is not "STOP Ransomware". */
function closedUp(key: string): string {
  return key.replace(/ (?!ransomware$)/g, '');
}

/**
 * Who a name stands for. An entry's own name outranks any alias, and a shared alias is nobody's.
 * A group and its malware may both have the name as their own, and then it stands for both.
 */
export function ownersOf(claims: Claim[], within: readonly NamedCollection[]): NamedEntry[] {
  const candidates = claims.filter(({ entry }) => within.includes(entry.collection));
  const live = candidates.filter(({ entry, as }) => entry.isLive || as === 'id');
  const current = live.length > 0 ? live : candidates;
  const own = current.filter(({ as }) => as !== 'alias');
  if (own.length === 0) return soleEntry(current);
  return [...Map.groupBy(own, ({ entry }) => entry.collection).values()].flatMap(soleEntry);
}

function soleEntry(claims: Claim[]): NamedEntry[] {
  const entries = new Set(claims.map(({ entry }) => entry));
  return entries.size === 1 ? [...entries] : [];
}
