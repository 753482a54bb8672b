import { SegmentedControl } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { summaryQuery } from '#renderer/api/lists.ts';
import { NarrowingTags } from '#renderer/entities/graphics/narrowing-tags.tsx';
import { PeriodChoice } from '#renderer/entities/graphics/period-choice.tsx';
import { latestDaysAgg, stepFor } from '#renderer/entities/graphics/time-step.ts';
import { Page } from '#renderer/ui/layout.tsx';
import { Loaded } from '#renderer/ui/load-states.tsx';
import { useTableFilter } from '#renderer/ui/paged-table.tsx';
import { SearchBox } from '#renderer/ui/search-box.tsx';
import { useUrlState } from '#renderer/ui/url-state.ts';
import { UrlSwitch } from '#renderer/ui/url-switch.tsx';
import { NoVictims } from './no-victims.tsx';
import styles from './ransomware.module.css';
import { VictimCharts } from './victim-charts.tsx';
import { VictimList } from './victim-list.tsx';
import { useVictimSelection, VICTIMS } from './victim-selection.ts';

const VIEWS = [
  { value: 'charts', label: 'Charts' },
  { value: 'victims', label: 'Victims' },
];

export function RansomwarePage(): ReactElement {
  const [view, setView] = useUrlState('view', 'charts');
  const [text, setText] = useTableFilter('q');
  const isList = view === 'victims';
  const controls = (
    <>
      <SegmentedControl
        size="small"
        intent="primary"
        aria-label="View"
        options={VIEWS}
        value={isList ? 'victims' : 'charts'}
        onValueChange={(value) => setView(value)}
      />
      <SearchBox className={styles.search} label="Find a victim" value={text} onChange={setText} />
      <UrlSwitch name="relevant" label="Matches Your Relevancy" />
    </>
  );
  return (
    <Page title="Ransomware" controls={controls}>
      <div key={view} className={styles.page}>
        <PeriodChoice />
        <NarrowingTags />
        <Victims isList={isList} />
      </div>
    </Page>
  );
}

function Victims({ isList }: { isList: boolean }): ReactElement {
  const { inPeriod, ever } = useVictimSelection();
  const { filter, records } = inPeriod;
  const summary = useQuery(
    summaryQuery(VICTIMS.path, { filter, agg: latestDaysAgg(records.date) }),
  );
  return (
    <Loaded query={summary}>
      {(page) => {
        if (page.total === 0) return <NoVictims filter={ever.filter} />;
        if (isList) return <VictimList filter={filter} total={page.total} />;
        return <VictimCharts selection={inPeriod} step={stepFor([page], records.date)} />;
      }}
    </Loaded>
  );
}
