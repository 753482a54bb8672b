import { useLocation, useNavigate, type Path } from 'react-router-dom';

const ALERT = 'alert';
const DRAWER = 'entity';
/** An open drawer waits here, so that the modal's own pills can open the drawer above it. */
const WAITING_DRAWER = 'entity_behind';

/** The address of a page with an alert's modal over it. The page keeps its filters and selection. */
export function withAlertModal(
  { pathname, search }: Omit<Path, 'hash'>,
  id: number | string,
): string {
  const query = new URLSearchParams(search);
  if (query.has(ALERT)) query.delete(DRAWER);
  else rename(query, DRAWER, WAITING_DRAWER);
  query.set(ALERT, String(id));
  return `${pathname}?${query}`;
}

/** The open alert is in the URL, as `?alert=12`, so back and forward reach it. */
export function useAlertModal(): { shownId: string | null; close: () => void } {
  const { pathname, search } = useLocation();
  const navigate = useNavigate();
  const close = (): void => {
    const query = new URLSearchParams(search);
    query.delete(ALERT);
    rename(query, WAITING_DRAWER, DRAWER);
    void navigate({ pathname, search: query.toString() });
  };
  return { shownId: new URLSearchParams(search).get(ALERT), close };
}

function rename(query: URLSearchParams, from: string, to: string): void {
  const value = query.get(from);
  query.delete(from);
  if (value !== null) query.set(to, value);
}
