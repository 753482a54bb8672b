import { useQueries } from '@tanstack/react-query';
import { z } from 'zod';
import { listQuery } from '#renderer/api/lists.ts';
import type { CountedList } from './counted-lists.ts';

/** Snoozes end and takedowns fall due with no write, so the change log does not tell of them. */
const CLOCK_CHECK_MS = 60_000;

interface Counted<Row> {
  /** Nothing until every listing has answered, since part of a sum would be a wrong count. */
  total: number | undefined;
  rows: Row[];
  error: Error | undefined;
  retry: () => void;
}

export const ANY_ROW = z.unknown();

export function useCountedList<Row>(
  { paths, filter, sort }: CountedList & { sort?: string },
  schema: z.ZodType<Row>,
  length: number,
): Counted<Row> {
  const results = useQueries({
    queries: paths.map((path) => ({
      ...listQuery({ path, schema }, { filter, sort, length }),
      refetchInterval: CLOCK_CHECK_MS,
    })),
  });
  const pages = results.flatMap(({ data }) => data ?? []);
  const isWhole = pages.length === paths.length;
  return {
    total: isWhole ? pages.reduce((sum, { total }) => sum + total, 0) : undefined,
    rows: pages.flatMap(({ data }) => data).slice(0, length),
    error: results.find(({ data, error }) => error && !data)?.error ?? undefined,
    retry: () => results.forEach(({ refetch }) => void refetch()),
  };
}
