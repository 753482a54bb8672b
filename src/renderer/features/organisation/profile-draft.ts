import type {
  Brand,
  Preview,
  Profile,
  ProfileChange,
  SuggestionQuery,
} from '#shared/api/profile.ts';
import { unique } from '#shared/words.ts';

export type ProfileField = SuggestionQuery['field'];

/** The profile as the form edits it: five lists. The API keeps domains under brands. */
export type Draft = Record<ProfileField, string[]>;

/** A first queue of about this many alerts is enough to learn from, and can be cleared in a shift. */
const FIRST_QUEUE = { enough: 5, flood: 100 };

export function draftOf(profile: Profile): Draft {
  const { names, industry_sectors: sectors, locations, technologies, brands } = profile;
  const domains = unique(brands.flatMap((brand) => brand.domains));
  return { names, domains, industry_sectors: sectors, locations, technologies };
}

export function changeOf({ domains, ...lists }: Draft, stored: Profile): ProfileChange {
  return { ...lists, brands: brandsWith(domains, lists.names, stored) };
}

/** Keeps each domain with the brand that has it. New ones go to the organisation's own brand. */
function brandsWith(domains: string[], names: string[], stored: Profile): Brand[] {
  const isOwn = ({ name, keywords, domains: owned }: Brand): boolean =>
    keywords.length === 0 && (name === stored.names[0] || owned.includes(name));
  const others = stored.brands
    .filter((brand) => !isOwn(brand))
    .map((brand) => ({
      ...brand,
      domains: brand.domains.filter((domain) => domains.includes(domain)),
    }));

  const rest = domains.filter((domain) => !others.some((brand) => brand.domains.includes(domain)));
  const [firstDomain] = rest;
  if (!firstDomain) return others;
  const name = names[0] ?? firstDomain;
  const namesake = others.find((brand) => brand.name === name);
  const own = {
    name,
    keywords: namesake?.keywords ?? [],
    domains: [...(namesake?.domains ?? []), ...rest],
  };
  return [own, ...others.filter((brand) => brand !== namesake)];
}

/** The shortest look-back that gives a queue worth opening, without flooding it if that can be helped. */
export function suggestedPeriod(
  periods: Preview['periods'],
): Preview['periods'][number] | undefined {
  const useful = periods.filter(({ alerts }) => alerts > 0);
  const manageable = useful.filter(({ alerts }) => alerts <= FIRST_QUEUE.flood);
  const wanted = Math.min(FIRST_QUEUE.enough, manageable.at(-1)?.alerts ?? 0);
  const fallback = useful[0] ?? periods.find(({ days }) => days === 30);
  return manageable.find(({ alerts }) => alerts >= wanted) ?? fallback;
}

/** Until a profile can raise an alert, nobody has had a reason to choose its look-back. */
export function canRaiseAlerts({ names, brands, technologies }: Profile): boolean {
  return names.length + brands.length + technologies.length > 0;
}
