import { Button, SegmentedControl } from '@blueprintjs/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { useLocation, useNavigate, useParams } from 'react-router-dom';
import { useIsWriter } from '#renderer/api/access.ts';
import { summaryQuery } from '#renderer/api/lists.ts';
import { reportsIn } from '#renderer/api/reports.ts';
import { INTELLIGENCE_PATH } from '#renderer/entities/report-address.ts';
import { formatCount } from '#renderer/ui/formats.ts';
import { Page } from '#renderer/ui/layout.tsx';
import { NothingOpen } from '#renderer/ui/nothing-open.tsx';
import { useUrlState } from '#renderer/ui/url-state.ts';
import type { ReportKind } from '#shared/report-kinds.ts';
import styles from './index.module.css';
import { ListFilters } from './list-filters.tsx';
import { useListView } from './list-view.ts';
import { OpenReport } from './open-report.tsx';
import { ReportDialog } from './report-dialog.tsx';
import { ReportResults } from './report-results.tsx';

export function IntelligencePage(): ReactElement {
  const { finished, raw } = useParams();
  const [tab] = useUrlState('tab');
  const [isWriting, setWriting] = useState(false);
  const isWriter = useIsWriter();
  const view = useListView();
  const openId = finished ?? raw;
  const isRaw = openId === undefined ? tab === 'raw' : raw !== undefined;
  const kind = isRaw ? 'raw_intel' : 'finished_intel';

  const controls = (
    <>
      <KindTabs isRaw={isRaw} filter={view.filter} />
      {isWriter && (
        <Button
          className={styles.write}
          icon="edit"
          text="Write report…"
          onClick={() => setWriting(true)}
        />
      )}
    </>
  );
  return (
    <Page title="Intelligence" controls={controls}>
      <div className={styles.index}>
        <ListFilters path={reportsIn(kind).path} />
        <ReportResults key={kind} kind={kind} view={view} openId={openId} />
        {openId === undefined ? (
          <NothingOpen noun="report" />
        ) : (
          <div className={styles.reader}>
            <OpenReport key={openId} kind={kind} id={openId} />
          </div>
        )}
      </div>
      {isWriting && <ReportDialog onClose={() => setWriting(false)} />}
    </Page>
  );
}

function KindTabs({ isRaw, filter }: { isRaw: boolean; filter: string }): ReactElement {
  const { search } = useLocation();
  const navigate = useNavigate();
  const options = [
    { value: 'finished', label: `Finished ${useCount('finished_intel', filter)}` },
    { value: 'raw', label: `Raw ${useCount('raw_intel', filter)}` },
  ];
  const show = (tab: string): void => {
    const query = new URLSearchParams(search);
    if (tab === 'raw') query.set('tab', tab);
    else query.delete('tab');
    void navigate({ pathname: INTELLIGENCE_PATH, search: query.toString() });
  };
  return (
    <SegmentedControl
      size="small"
      intent="primary"
      aria-label="Kind of intelligence"
      options={options}
      value={isRaw ? 'raw' : 'finished'}
      onValueChange={show}
    />
  );
}

function useCount(kind: ReportKind, filter: string): string {
  const { data } = useQuery({
    ...summaryQuery(reportsIn(kind).path, { filter }),
    placeholderData: keepPreviousData,
  });
  return data ? formatCount(data.total) : '';
}
