import { useLocation, useNavigate } from 'react-router-dom';

type SetValue = (value: string, options?: { replace?: boolean }) => void;

/** One piece of view state, kept in the URL's query. At its default it is left out of the URL. */
export function useUrlState(name: string, fallback = ''): [string, SetValue] {
  const { search } = useLocation();
  const navigate = useNavigate();
  const setValue: SetValue = (value, options) => {
    // Read afresh: a debounced caller may hold this function from before other changes.
    const query = new URLSearchParams(window.location.search);
    if (value === fallback) query.delete(name);
    else query.set(name, value);
    void navigate({ pathname: window.location.pathname, search: query.toString() }, options);
  };
  return [new URLSearchParams(search).get(name) ?? fallback, setValue];
}
