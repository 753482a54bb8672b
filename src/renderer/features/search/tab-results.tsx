import { Callout } from '@blueprintjs/core';
import { useQueryClient } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { ExportMenu } from '#renderer/entities/export-menu.tsx';
import { Failure, Loading } from '#renderer/ui/load-states.tsx';
import { soughtIn } from '#shared/search/matches.ts';
import { filterFor, readQuery } from '#shared/search/search-filter.ts';
import { SEARCH_TABS, type TabName } from '#shared/search/tabs.ts';
import { ExactMatches } from './exact-matches.tsx';
import { NoResults } from './no-results.tsx';
import { PAGE_LENGTH, Pager } from './pager.tsx';
import { RESULT_LISTS } from './result-lists.tsx';
import { useSearchPlace } from './search-state.ts';
import styles from './search.module.css';
import type { TabSummary } from './tab-summaries.ts';

interface Props {
  tab: TabName;
  summaries: TabSummary[];
}

export function TabResults({ tab, summaries }: Props): ReactElement {
  return (
    <>
      {tab === 'ipaddresses' && (
        <Callout compact intent="warning" icon="lab-test">
          IP address search is experimental. It covers only the addresses that this workspace has
          seen, and its datacenter and VPN labels are only as fresh as the lists you imported.
        </Callout>
      )}
      <ExactMatches shown={tab} summaries={summaries} />
      <Outcome tab={tab} summaries={summaries} />
    </>
  );
}

function Outcome({ tab, summaries }: Props): ReactElement {
  const client = useQueryClient();
  const [place, change] = useSearchPlace();
  const { total, error } = summaries.find(({ name }) => name === tab) ?? {};
  if (total === 0) return <NoResults tab={tab} summaries={summaries} />;
  if (total === undefined) {
    const retry = (): void => void client.invalidateQueries();
    return error ? <Failure error={error} onRetry={retry} /> : <Loading title="Searching" />;
  }

  const { path } = SEARCH_TABS[tab];
  const filter = filterFor(tab, place);
  const start = place.page * PAGE_LENGTH;
  const terms = soughtIn(readQuery(place.q).filter);
  const Results = RESULT_LISTS[tab];
  return (
    <>
      <div className={styles.listBar}>
        <Pager page={place.page} total={total} onChange={(page) => change({ tab, page })} />
        <ExportMenu target={{ path, filter }} />
      </div>
      <Results key={`${start} ${filter}`} path={path} filter={filter} start={start} terms={terms} />
    </>
  );
}
