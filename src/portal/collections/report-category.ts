import type { Indicator, IndicatorType } from '#shared/api/indicators.ts';
import { intelCategoryNamed, type IntelCategory } from '#shared/intel-categories.ts';
import { wordsOf } from '#shared/words.ts';
import { CATEGORY_WORDS, CATCH_ALL_WORDS } from './category-words.ts';

export interface Categorisable {
  name: string;
  description: string | null;
  category: string | null;
  tags: string[];
  indicators: Pick<Indicator, 'type'>[];
}

export interface Categorised {
  category: string;
  /** Null if a source or an analyst stated the category. */
  category_reason: string | null;
}

interface Rule {
  category: IntelCategory;
  pattern: RegExp;
}

/** A long report touches on many subjects. Its own comes first. */
const OPENING_LENGTH = 4000;
/** The name of a technique says how an attack worked, not what the report is about. */
const TECHNIQUE_TAG = /\bT\d{4}\b|attack-pattern/i;

const SPECIFIC_RULES = rulesFrom(CATEGORY_WORDS);
const CATCH_ALL_RULES = rulesFrom(CATCH_ALL_WORDS);

const INDICATOR_RULES: { category: IntelCategory; types: IndicatorType[]; reason: string }[] = [
  { category: 'Malware', types: ['md5', 'sha1', 'sha256', 'filename'], reason: 'it lists files' },
  { category: 'Vulnerability', types: ['cve'], reason: 'it lists CVE ids' },
  {
    category: 'Infrastructure',
    types: ['domain', 'url', 'ipv4', 'ipv6', 'email'],
    reason: 'it lists only network indicators',
  },
];

/** Gives a report its one category. The steps are set out in docs/intelligence.md. */
export function categorise(report: Categorisable): Categorised {
  const stated = report.category?.trim();
  if (stated) return { category: intelCategoryNamed(stated) ?? stated, category_reason: null };

  const places = {
    title: report.name,
    tags: report.tags.filter((tag) => !TECHNIQUE_TAG.test(tag)).join(' '),
    text: report.description?.slice(0, OPENING_LENGTH) ?? '',
  };
  return (
    byWords(SPECIFIC_RULES, places) ??
    byWords(CATCH_ALL_RULES, places) ??
    byIndicators(report) ?? { category: 'General', category_reason: 'no rule applies' }
  );
}

/** In the first place where any rule has a word, the rule with the most wins, then the earlier. */
function byWords(rules: Rule[], places: Record<string, string>): Categorised | undefined {
  for (const [place, text] of Object.entries(places)) {
    const words = wordsOf(text).join(' ');
    const [best] = rules
      .map(({ category, pattern }) => ({ category, found: words.match(pattern) ?? [] }))
      .filter(({ found }) => found.length > 0)
      .toSorted((first, second) => second.found.length - first.found.length);
    if (best) {
      return { category: best.category, category_reason: `“${best.found[0]}” in the ${place}` };
    }
  }
  return undefined;
}

function byIndicators({ indicators }: Categorisable): Categorised | undefined {
  const rule = INDICATOR_RULES.find(({ types }) =>
    indicators.some(({ type }) => types.some((wanted) => wanted === type)),
  );
  return rule && { category: rule.category, category_reason: rule.reason };
}

function rulesFrom(table: [IntelCategory, string][]): Rule[] {
  return table.map(([category, words]) => {
    const choices = words.split(', ').map(patternFor).join('|');
    return { category, pattern: new RegExp(`\\b(?:${choices})s?\\b`, 'g') };
  });
}

function patternFor(word: string): string {
  return word.replaceAll('*', '\\w*').replaceAll('#', ' ?\\d+');
}
