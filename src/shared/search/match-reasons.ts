import { defangText } from '../defang.ts';
import { refang } from '../refang.ts';
import { foldText } from '../words.ts';
import { findMatches, type Sought, type Span } from './matches.ts';

const CHARACTERS_AROUND = { before: 60, after: 160 };
/** A card clamps its prose to two lines, which hold this much even in a narrow window. */
const PROSE_ON_CARD = 120;

/** A record's text fields by their labels, the most telling first. */
export type LabelledTexts = Record<string, string | string[] | null | undefined>;

export interface Hit {
  /** What its card shows whole. */
  heading: string;
  /** What its card shows the start of. */
  prose: string | null;
  texts: LabelledTexts;
}

export interface Reason {
  label: string;
  /** The whole value that matched. */
  value: string;
  /** The part around the match, defanged. */
  excerpt: string;
}

/** Where a record has each term that its card does not already show. */
export function matchReasons({ heading, prose, texts }: Hit, terms: Sought[]): Reason[] {
  const reasons: Reason[] = [];
  for (const term of terms) {
    const isIn = (text: string): boolean => findMatches(text, [term]).length > 0;
    if (isIn(heading) || reasons.some(({ excerpt }) => isIn(excerpt))) continue;
    const reason = firstReason(texts, term);
    const isOnCard = reason?.value === prose && isIn(prose.slice(0, PROSE_ON_CARD));
    if (reason && !isOnCard) reasons.push(reason);
  }
  return reasons;
}

function firstReason(texts: LabelledTexts, term: Sought): Reason | undefined {
  for (const [label, values] of Object.entries(texts)) {
    for (const value of [values ?? []].flat()) {
      if (!mayHold(value, term)) continue;
      // Defanging comes first: half of a host name would no longer be known for one.
      const inert = defangText(value).replace(/\s+/g, ' ');
      const [match] = findMatches(inert, [term]);
      if (match) return { label, value, excerpt: excerptAround(inert, match) };
    }
  }
  return undefined;
}

/** A cheap test that spares the work on most of a report's thousands of indicators. */
function mayHold(value: string, { words }: Sought): boolean {
  const folded = foldText(refang(value));
  return words.every((word) => folded.includes(word));
}

function excerptAround(text: string, { start, end }: Span): string {
  const from = Math.max(0, start - CHARACTERS_AROUND.before);
  const to = end + CHARACTERS_AROUND.after;
  const before = text.slice(from, start);
  const after = text.slice(end, to);
  const lead = from > 0 ? `…${before.replace(/^\S{0,20} |^\p{Cs}/u, '')}` : before;
  const trail = to < text.length ? `${after.replace(/ \S{0,20}$|\p{Cs}$/u, '')}…` : after;
  return lead + text.slice(start, end) + trail;
}

/** Whether a query is the whole of one of a record's names or ids. */
export function isExactMatch(q: string, names: string[]): boolean {
  const wanted = foldText(refang(q.replace(/^#|^["“](.*)["”]$/, '$1')));
  return names.some((name) => foldText(refang(name)) === wanted);
}
