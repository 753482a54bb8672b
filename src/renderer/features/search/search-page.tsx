import { Callout } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { Page } from '#renderer/ui/layout.tsx';
import { Loading } from '#renderer/ui/load-states.tsx';
import { readQuery } from '#shared/search/search-filter.ts';
import { FilterBar } from './filter-bar.tsx';
import { QuerySubject } from './query-subject.tsx';
import { ResultTabs } from './result-tabs.tsx';
import { useSearchPlace } from './search-state.ts';
import styles from './search.module.css';
import { StartPage } from './start-page.tsx';
import { TabResults } from './tab-results.tsx';
import { openingTab, useTabSummaries } from './tab-summaries.ts';

export function SearchPage(): ReactElement {
  const [{ q }] = useSearchPlace();
  return q ? <ResultsPage /> : <StartPage />;
}

function ResultsPage(): ReactElement {
  const [place, change] = useSearchPlace();
  const summaries = useTabSummaries(place);
  const tab = place.tab ?? openingTab(summaries);
  const { fault } = readQuery(place.q);
  return (
    <div className={styles.page}>
      <Page title={`Showing Results for: ${place.q}`} controls={<QuerySubject q={place.q} />}>
        <div className={styles.body}>
          <FilterBar />
          {fault && (
            <Callout compact intent="warning" role="status">
              {fault} It was searched for as plain text.
            </Callout>
          )}
          <ResultTabs summaries={summaries} shown={tab} onChange={(name) => change({ tab: name })}>
            {tab ? <TabResults tab={tab} summaries={summaries} /> : <Loading title="Searching" />}
          </ResultTabs>
        </div>
      </Page>
    </div>
  );
}
