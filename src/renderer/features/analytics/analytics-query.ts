import { useQueries, type UseQueryResult } from '@tanstack/react-query';
import { useAccount } from '#renderer/api/account.ts';
import { hasCode } from '#renderer/api/client.ts';
import { summaryQuery } from '#renderer/api/lists.ts';
import { useNarrowing } from '#renderer/entities/graphics/narrowing.ts';
import { latestDaysAgg } from '#renderer/entities/graphics/time-step.ts';
import { useUrlState } from '#renderer/ui/url-state.ts';
import { QUERY_PARAMETER } from '#shared/analytics-address.ts';
import type { Page } from '#shared/api/basics.ts';
import { allOf } from '#shared/filter/write-filter.ts';
import { isPermitted } from '#shared/permissions.ts';
import { readQuery } from '#shared/search/search-filter.ts';
import { rangeOf } from '#shared/search/timeframes.ts';
import { TABS, type TabPlan } from './analytics-tabs.ts';

/** A month that was chosen on one tab holds on the others, whose date has another name. */
const DATE_TERM = /^(?:timestamp|published_at)(?=:)/;

/** The query in the URL, as put to one tab. */
export interface TabAnswer {
  tab: TabPlan;
  filter: string;
  summary: UseQueryResult<Page<unknown>>;
}

/** One answer for each tab that the user's modules open. */
export function useTabAnswers(): TabAnswer[] {
  const account = useAccount();
  const [query] = useUrlState(QUERY_PARAMETER);
  const [timeframe] = useUrlState('timeframe');
  const { terms } = useNarrowing();
  const range = rangeOf(timeframe);
  const asked = TABS.filter(({ permission }) => isPermitted(account, permission)).map((tab) => {
    const period = range && `${tab.records.date}:${range}`;
    const chosen = terms.map((term) => term.replace(DATE_TERM, tab.records.date));
    return { tab, filter: allOf(readQuery(query).filter, period, ...chosen) };
  });
  const summaries = useQueries({
    queries: asked.map(({ tab, filter }) =>
      summaryQuery(tab.path, { filter, agg: latestDaysAgg(tab.records.date) }),
    ),
  });
  return summaries.flatMap((summary, at) => (asked[at] ? [{ ...asked[at], summary }] : []));
}

/** The tab that the URL names, or else the first with results once that is known. */
export function shownAnswer(answers: TabAnswer[], name: string): TabAnswer | undefined {
  return (
    answers.find(({ tab }) => tab.name.toLowerCase() === name.toLowerCase()) ??
    answers.find(mayHaveResults) ??
    answers.find(({ summary }) => summary.data) ??
    answers[0]
  );
}

/** Passing over signals that cannot be reached would say that there are none. */
function mayHaveResults({ summary: { isPending, data, error } }: TabAnswer): boolean {
  return isPending || Boolean(data?.total) || hasCode(error, 'SignalsUnavailable');
}
