import type { Brand } from '#shared/api/profile.ts';
import { squash, unique } from '#shared/words.ts';
import { isDictionaryWord } from '../ingest/mentions/everyday-words.ts';
import { latinised, readHost, registeredLabel } from './read-host.ts';
import { spellingsOf, type Spelling } from './spellings.ts';

const SHORTEST_DISTINCT_LABEL = 4;

export interface Keyword {
  /** As the analyst typed it, or as an own domain spells it. */
  typed: string;
  /** Its letters, in the form in which hosts are compared. */
  text: string;
  /** An own domain's label that is too common to mean the brand inside a longer name. */
  isWholeNameOnly: boolean;
  spellings: Spelling[];
}

/** The brand's keywords and the labels of its domains, or its name if it has neither. */
export function keywordsOf({ name, keywords, domains }: Brand): Keyword[] {
  const labels = domains.flatMap((domain) => {
    const host = readHost(domain);
    // In "shop.provider.example" the registered label is the provider's.
    return host && host.domain === host.ascii ? [registeredLabel(host)] : [];
  });
  const stated = keywords.length + domains.length > 0 ? keywords : [name];
  const all = unique([...stated, ...labels]).map((typed): Keyword => {
    const text = squash(latinised(typed));
    const isCommon = text.length < SHORTEST_DISTINCT_LABEL || isDictionaryWord(text);
    const isWholeNameOnly = isCommon && !stated.includes(typed);
    return { typed, text, isWholeNameOnly, spellings: spellingsOf(text) };
  });
  return all.filter(({ text }, at) => text && all.findIndex((each) => each.text === text) === at);
}
