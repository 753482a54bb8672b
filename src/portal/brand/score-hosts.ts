import type { Brand } from '#shared/api/profile.ts';
import { isWithinDomain } from '#shared/host-name.ts';
import { cluesOf } from './clues.ts';
import { findKeyword } from './find-keyword.ts';
import { keywordsOf, type Keyword } from './keywords.ts';
import { readHost, withoutSeparators, type Host } from './read-host.ts';
import { sieveFor } from './spellings.ts';

/** A host that scores this much, out of 100, is a look-alike. */
const ALERT_SCORE = 50;

export interface LookAlike {
  host: Host;
  brand: string;
  /** Each that is enough for an alert, the strongest first. */
  keywords: string[];
  /** The part of the name that stands for the keyword. */
  written: string;
  score: number;
  reasons: string[];
}

/** Answers one look-alike for each brand that a host name, URL or defanged value imitates. */
export type Scorer = (text: string) => LookAlike[];

interface Watched {
  brand: Brand;
  keywords: Keyword[];
  /** Rules out nearly every host at little cost. */
  sieve: RegExp;
}

/** No domain of a brand in `family` is ever a look-alike. */
export function scorerFor(brands: Brand[], family: Brand[] = []): Scorer {
  const watched = mergedByName(brands)
    .map(watch)
    .filter(({ keywords }) => keywords.length > 0);
  const ownDomains = [...brands, ...family].flatMap(({ domains }) => domains);

  return (text) => {
    const host = readHost(text);
    if (!host) return [];
    const letters = withoutSeparators(host.name);
    const suspects = watched.filter(({ sieve }) => sieve.test(letters));
    if (suspects.length === 0 || ownDomains.some((own) => isWithinDomain(host.ascii, own))) {
      return [];
    }
    return suspects.flatMap((suspect) => bestMatch(host, suspect) ?? []);
  };
}

function mergedByName(brands: Brand[]): Brand[] {
  return [...Map.groupBy(brands, ({ name }) => name)].map(([name, namesakes]) => ({
    name,
    keywords: namesakes.flatMap(({ keywords }) => keywords),
    domains: namesakes.flatMap(({ domains }) => domains),
  }));
}

function watch(brand: Brand): Watched {
  const keywords = keywordsOf(brand);
  return { brand, keywords, sieve: sieveFor(keywords.map(({ text }) => text)) };
}

function bestMatch(host: Host, { brand, keywords }: Watched): LookAlike | undefined {
  const matches = keywords
    .flatMap((keyword) => findKeyword(host, keyword) ?? [])
    .map((found): LookAlike => {
      const clues = cluesOf(host, brand, found);
      const points = clues.reduce((sum, clue) => sum + clue.points, 0);
      return {
        host,
        brand: brand.name,
        keywords: [found.keyword.typed],
        written: found.written,
        score: Math.min(points, 100),
        reasons: clues.map(({ reason }) => reason),
      };
    })
    .filter(({ score }) => score >= ALERT_SCORE)
    .toSorted((first, second) => second.score - first.score);
  const [best] = matches;
  return best && { ...best, keywords: matches.flatMap((match) => match.keywords) };
}
