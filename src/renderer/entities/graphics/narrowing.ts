// A page that lists the records of its own charts keeps each chosen mark in its URL, as `with=`.
import { useLocation } from 'react-router-dom';
import { PAGE } from '#renderer/ui/paged-table.tsx';
import { unique } from '#shared/words.ts';

const WITH = 'with';

interface Narrowing {
  /** The filter terms of the chosen marks. */
  terms: string[];
  /** This page at its first results, with just these terms, and other parameters as given. */
  routeFor: (terms: string[], changes?: Record<string, string>) => string;
}

export function useNarrowing(): Narrowing {
  const { pathname, search } = useLocation();
  return {
    terms: unique(new URLSearchParams(search).getAll(WITH).filter(Boolean)),
    routeFor(terms, changes = {}) {
      const query = new URLSearchParams(search);
      for (const name of [WITH, PAGE, ...Object.keys(changes)]) query.delete(name);
      for (const [name, value] of Object.entries(changes)) if (value) query.set(name, value);
      for (const term of unique(terms)) query.append(WITH, term);
      return query.size > 0 ? `${pathname}?${query}` : pathname;
    },
  };
}
