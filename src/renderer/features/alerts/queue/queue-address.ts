import { useCallback, useMemo } from 'react';
import { useLocation, useNavigate, useParams } from 'react-router-dom';
import { readFilters, writeFilters, type QueueFilters } from './queue-filters.ts';
import { readRanges, writeRanges } from './id-ranges.ts';

const SELECTED = 'selected';

export interface Move {
  /** The alert to open. */
  cursor?: number;
  ticked?: Iterable<number>;
}

export interface QueueAddress {
  /** The open alert, as the address spells it. */
  issue: string | undefined;
  filters: QueueFilters;
  ticked: ReadonlySet<number>;
  /** Other filters make another list, so the cursor and the selection start again. */
  changeFilters: (change: Partial<QueueFilters>, options?: { replace: boolean }) => void;
  move: (move: Move) => void;
}

export interface FilterProps {
  filters: QueueFilters;
  onChange: QueueAddress['changeFilters'];
}

/** The queue's filters, cursor and selection, which all live in the URL. */
export function useQueueAddress(areaRoute: string, listRoute: string): QueueAddress {
  const { issue } = useParams();
  const { search } = useLocation();
  const navigate = useNavigate();
  const filterText = writeFilters(readFilters(search));
  const tickedText = new URLSearchParams(search).get(SELECTED) ?? '';

  const changeFilters: QueueAddress['changeFilters'] = useCallback(
    (change, options) => {
      const filters = { ...readFilters(window.location.search), ...change };
      const list = { pathname: listRoute, search: writeFilters(filters) };
      // Without flushSync, a quick key would act on the list that these filters replace.
      void navigate(list, { ...options, flushSync: true });
    },
    [listRoute, navigate],
  );

  const move = useCallback(
    ({ cursor, ticked }: Move) => {
      const query = new URLSearchParams(window.location.search);
      if (ticked) query.set(SELECTED, writeRanges(ticked));
      if (!query.get(SELECTED)) query.delete(SELECTED);
      const pathname = cursor ? `${areaRoute}/alert/issue/${cursor}` : window.location.pathname;
      const isSameAlert = pathname === window.location.pathname;
      // Without flushSync, a quick second key would act on the alert that the first one left.
      const options = { replace: isSameAlert, flushSync: true };
      void navigate({ pathname, search: query.toString() }, options);
    },
    [areaRoute, navigate],
  );

  return {
    issue,
    filters: useMemo(() => readFilters(filterText), [filterText]),
    ticked: useMemo(() => readRanges(tickedText), [tickedText]),
    changeFilters,
    move,
  };
}
