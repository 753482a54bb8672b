import type { Search } from '../api/searches.ts';
import { quoted } from '../filter/write-filter.ts';
import { withParameters } from '../route-parameters.ts';
import { unique } from '../words.ts';
import { TAB_NAMES } from './tabs.ts';
import { rangeOf } from './timeframes.ts';

/** A search, and which page of its results is shown, from 0. */
export interface SearchPlace extends Search {
  page: number;
}

/** Reads a URL's parameters. A value that means nothing is taken as absent. */
export function readPlace(parameter: (name: string) => string | null): SearchPlace {
  const timeframe = parameter('timeframe') ?? '';
  return {
    q: parameter('q')?.trim() ?? '',
    tab: TAB_NAMES.find((name) => name === parameter('tab')?.toLowerCase()) ?? null,
    timeframe: rangeOf(timeframe) ? timeframe : '',
    industries: countingNumbers(parameter('industries')),
    locations: countingNumbers(parameter('locations')),
    page: countingNumbers(parameter('p'))[0] ?? 0,
  };
}

function countingNumbers(text: string | null): number[] {
  const items = text?.split(',') ?? [];
  return unique(items.filter((item) => /^[1-9]\d{0,11}$/.test(item)).map(Number));
}

/** The route of a search. Whatever is at its default is left out. */
export function searchRoute(place: Partial<SearchPlace>): string {
  const parameters = {
    q: place.q,
    tab: place.tab,
    timeframe: place.timeframe,
    industries: place.industries?.join(','),
    locations: place.locations?.join(','),
    p: place.page,
  };
  return withParameters('/search', parameters);
}

export function hasFilters({ timeframe, industries, locations }: Search): boolean {
  return timeframe !== '' || industries.length > 0 || locations.length > 0;
}

/** The search for all that is related to an entry. One that is not given by id is given by name. */
export function relatedRoute(relation: string, entity: string): string {
  const q = /^\d+$/.test(entity) ? `${relation}.id:${entity}` : `${relation}:${quoted(entity)}`;
  return searchRoute({ q });
}
