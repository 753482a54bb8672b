import { keepPreviousData, queryOptions, useQueries, useQuery } from '@tanstack/react-query';
import type { UseQueryOptions, UseQueryResult } from '@tanstack/react-query';
import { useCallback, useState } from 'react';
import { z } from 'zod';
import { pageOf, type ListQuery, type Page } from '#shared/api/basics.ts';
import { callApi } from './client.ts';

const PAGE_LENGTH = 100;

const ANY_RECORD = z.unknown();
const schemaNumbers = new Map<z.ZodType, number>();

export type ListParameters = Partial<ListQuery>;

/** A collection, and how to parse its records. */
export interface ListSource<Row> {
  path: string;
  schema: z.ZodType<Row>;
}

export function listQuery<Row>(
  { path, schema }: ListSource<Row>,
  parameters: ListParameters,
): UseQueryOptions<Page<Row>> {
  const headers = { source: 'table' };
  return queryOptions<Page<Row>>({
    // A schema drops the fields that it does not know, so two schemas cannot share a reply.
    queryKey: [path, 'list', parameters, numberOf(schema)],
    queryFn: ({ signal }) => callApi(`${path}/`, pageOf(schema), { parameters, headers, signal }),
  });
}

function numberOf(schema: z.ZodType): number {
  const number = schemaNumbers.get(schema) ?? schemaNumbers.size;
  schemaNumbers.set(schema, number);
  return number;
}

/** A list's total and aggregations, with none of its records. */
export function summaryQuery(
  path: string,
  parameters: ListParameters = {},
): UseQueryOptions<Page<unknown>> {
  return listQuery({ path, schema: ANY_RECORD }, { ...parameters, length: 0 });
}

export interface PagedList<Row> {
  /** Stands for the whole list when it is loading or has failed. */
  firstPage: UseQueryResult<Page<Row>>;
  total: number;
  /** Nothing while the row's page is loading. */
  rowAt: (index: number) => Row | undefined;
  indexOf: (isWanted: (row: Row) => boolean) => number | undefined;
  /** Says which rows are on screen, so that their pages are fetched. */
  showRows: (first: number, last: number) => void;
}

/** A list of any length, of which only the pages on screen are fetched. */
export function usePagedList<Row>(
  source: ListSource<Row>,
  parameters: ListParameters,
): PagedList<Row> {
  const [firstShown, setFirstShown] = useState(0);
  const [lastShown, setLastShown] = useState(0);
  const pageQuery = (page: number): UseQueryOptions<Page<Row>> =>
    listQuery(source, { ...parameters, start: page * PAGE_LENGTH, length: PAGE_LENGTH });

  const firstPage = useQuery({ ...pageQuery(0), placeholderData: keepPreviousData });
  const shown = Array.from(
    { length: lastShown - firstShown + 1 },
    (_, offset) => firstShown + offset,
  );
  const others = shown.filter((page) => page > 0);
  const results = useQueries({ queries: others.map(pageQuery) });
  const pages = new Map(others.map((page, at) => [page, results[at]?.data?.data]));
  pages.set(0, firstPage.data?.data);

  return {
    firstPage,
    total: firstPage.data?.total ?? 0,
    rowAt: (index) => pages.get(pageAt(index))?.[index % PAGE_LENGTH],
    indexOf: (isWanted) => {
      const found = [...pages].map(([page, rows]) => ({
        page,
        at: rows?.findIndex(isWanted) ?? -1,
      }));
      const place = found.find(({ at }) => at >= 0);
      return place && place.page * PAGE_LENGTH + place.at;
    },
    showRows: useCallback((first, last) => {
      setFirstShown(pageAt(first));
      setLastShown(pageAt(last));
    }, []),
  };
}

function pageAt(index: number): number {
  return Math.max(0, Math.floor(index / PAGE_LENGTH));
}
