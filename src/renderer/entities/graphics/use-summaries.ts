import { useQueries } from '@tanstack/react-query';
import { summaryQuery } from '#renderer/api/lists.ts';
import { allOf } from '#shared/filter/write-filter.ts';
import type { RecordSet } from './record-sets.ts';
import type { Pages } from './tallies.ts';

export interface Question {
  records: RecordSet;
  filter: string;
  agg?: string;
  /** The parts of `filter` that a chart or a mark added to its page's own. */
  terms?: string[];
}

export function narrowed({ records, filter, terms = [] }: Question, term: string): Question {
  return { records, filter: allOf(filter, term), terms: [...terms, term] };
}

export interface Summaries {
  /** For each question, in order, the page of each listing. */
  answers: Pages[];
  isLoading: boolean;
  /** The first failure. The requests that succeeded are still answered. */
  error: Error | undefined;
  hasAllFailed: boolean;
  retry: () => void;
}

/** Asks each question of every listing of its records. */
export function useSummaries(questions: Question[]): Summaries {
  const requests = questions.flatMap(({ records, filter, agg }, question) =>
    records.listings.map(({ path, filter: own }) => ({
      question,
      query: summaryQuery(path, { filter: own ? allOf(filter, own) : filter, agg }),
    })),
  );
  const results = useQueries({ queries: requests.map(({ query }) => query) });
  const failed = results.filter(({ data, error }) => error && !data);
  return {
    answers: questions.map((_, question) =>
      results.filter((__, at) => requests[at]?.question === question).map(({ data }) => data),
    ),
    isLoading: results.some(({ isPending }) => isPending),
    error: failed[0]?.error ?? undefined,
    hasAllFailed: failed.length > 0 && failed.length === results.length,
    retry: () => failed.forEach(({ refetch }) => void refetch()),
  };
}

/** Only the records whose date is that of their event. */
export function onlyDated(question: Question): Question {
  const { undated } = question.records;
  return undated ? narrowed(question, `NOT ${undated}`) : question;
}

export function onlyUndated(question: Question): Question {
  const { undated, date } = question.records;
  return narrowed(question, undated ?? `NOT ${date}:*`);
}
