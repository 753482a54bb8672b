import { useQueries } from '@tanstack/react-query';
import { z } from 'zod';
import { hasStatus } from '#renderer/api/client.ts';
import { listQuery } from '#renderer/api/lists.ts';
import { optionalText, textList } from '#shared/api/basics.ts';
import type { Search } from '#shared/api/searches.ts';
import { isExactMatch } from '#shared/search/match-reasons.ts';
import { filterFor } from '#shared/search/search-filter.ts';
import { SEARCH_TABS, TAB_NAMES, type TabName } from '#shared/search/tabs.ts';

/** What the records of all twelve tabs can be called by. */
const namesSchema = z.object({
  id: z.union([z.number(), z.string()]),
  name: optionalText,
  title: optionalText,
  external_id: optionalText,
  aliases: textList,
});

export interface ExactMatch {
  id: number | string;
  name: string;
}

export interface TabSummary {
  name: TabName;
  isLoading: boolean;
  /** Nothing while it loads, or if it failed. */
  total: number | undefined;
  error: Error | null;
  /** Its first result, if the query is that record's name, alias or id. */
  exactMatch: ExactMatch | undefined;
}

export function useTabSummaries(search: Search): TabSummary[] {
  const results = useQueries({
    queries: TAB_NAMES.map((name) =>
      listQuery(
        { path: SEARCH_TABS[name].path, schema: namesSchema },
        { filter: filterFor(name, search), length: 1 },
      ),
    ),
  });
  return TAB_NAMES.map((name, at) => {
    const { data, error = null } = results[at] ?? {};
    const first = data?.data[0];
    return {
      name,
      isLoading: !data && !error,
      // A filter that makes no sense for this collection may still make sense for another.
      total: hasStatus(error, 400) ? 0 : data?.total,
      error,
      exactMatch: first && asExactMatch(name, first, search.q),
    };
  });
}

function asExactMatch(
  tab: TabName,
  { id, name, title, external_id: externalId, aliases }: z.infer<typeof namesSchema>,
  q: string,
): ExactMatch | undefined {
  const shown = name ?? title ?? String(id);
  const publicId = SEARCH_TABS[tab].path.startsWith('catalog/') ? externalId : String(id);
  return isExactMatch(q, [shown, publicId ?? shown, ...aliases]) ? { id, name: shown } : undefined;
}

/** The first tab with results. Nothing until the tabs before it have answered, so it never jumps. */
export function openingTab(summaries: TabSummary[]): TabName | undefined {
  const first = summaries.find(({ isLoading, total }) => isLoading || total);
  if (first) return first.isLoading ? undefined : first.name;
  const failed = summaries.find(({ error }) => error && !hasStatus(error, 400, 402));
  return failed?.name ?? TAB_NAMES[0];
}
