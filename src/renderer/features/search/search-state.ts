import { useLocation, useNavigate } from 'react-router-dom';
import { readPlace, searchRoute, type SearchPlace } from '#shared/search/search-address.ts';

export const NO_FILTERS = { timeframe: '', industries: [], locations: [] };

export type ChangeSearch = (change: Partial<SearchPlace>) => void;

/** The search in the URL. A change goes back to the first page, unless it names another. */
export function useSearchPlace(): [SearchPlace, ChangeSearch] {
  const { pathname, search } = useLocation();
  const navigate = useNavigate();
  // Other pages have a `q` of their own.
  const parameters = new URLSearchParams(/^\/search\/?$/.test(pathname) ? search : '');
  const place = readPlace((name) => parameters.get(name));
  const change: ChangeSearch = (changes) => {
    const route = searchRoute({ ...place, page: 0, ...changes });
    void navigate(route, { replace: route === pathname + search });
  };
  return [place, change];
}
