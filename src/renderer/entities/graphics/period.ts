import { useUrlState } from '#renderer/ui/url-state.ts';

export interface Period {
  isAllTime: boolean;
  setAllTime: (isAllTime: boolean) => void;
  /** The filter that keeps a date field within the period. */
  filterOn: (date: string) => string;
  /** The period's first and last month, for a timeline to reach. All time has none. */
  ends: string[];
}

/** The last year, unless the URL says `period=all`. */
export function usePeriod(): Period {
  const [period, setPeriod] = useUrlState('period', 'year');
  const isAllTime = period === 'all';
  return {
    isAllTime,
    setAllTime: (isAll) => setPeriod(isAll ? 'all' : 'year'),
    // Rounding to the day makes a link list the same records that its chart counted.
    filterOn: (date) => (isAllTime ? '' : `${date}:[now-1y/d TO *]`),
    ends: isAllTime ? [] : endsOfLastYear(),
  };
}

function endsOfLastYear(): string[] {
  const now = new Date();
  const month = now.toISOString().slice(4, 7);
  return [`${now.getUTCFullYear() - 1}${month}`, `${now.getUTCFullYear()}${month}`];
}
