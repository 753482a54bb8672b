import { Button, NonIdealState } from '@blueprintjs/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { summaryQuery, usePagedList } from '#renderer/api/lists.ts';
import { reportsIn } from '#renderer/api/reports.ts';
import { ExportMenu } from '#renderer/entities/export-menu.tsx';
import { INTELLIGENCE_PATH } from '#renderer/entities/report-address.ts';
import { formatCount } from '#renderer/ui/formats.ts';
import { ImportButton } from '#renderer/ui/import-button.tsx';
import { Muted } from '#renderer/ui/layout.tsx';
import { Loaded } from '#renderer/ui/load-states.tsx';
import { UNREAD } from '#shared/api/record.ts';
import { allOf } from '#shared/filter/write-filter.ts';
import type { ReportKind } from '#shared/report-kinds.ts';
import styles from './index.module.css';
import type { ListView } from './list-view.ts';
import { ReportList } from './report-list.tsx';

const WHAT_FILLS: Record<ReportKind, { title: string; description: string }> = {
  finished_intel: {
    title: 'No finished intelligence yet',
    description: 'Import STIX reports, promote raw intelligence, or write a report.',
  },
  raw_intel: {
    title: 'No raw intelligence yet',
    description: 'Import MISP events, STIX indicators, or indicator lists as text or CSV.',
  },
};

interface Props {
  kind: ReportKind;
  view: ListView;
  openId: string | undefined;
}

export function ReportResults({ kind, view, openId }: Props): ReactElement {
  const source = reportsIn(kind);
  const { filter, sort } = view;
  const list = usePagedList(source, { filter: keepingOpen(view, Number(openId)), sort });
  const { data: { total } = { total: 0 } } = useQuery({
    ...summaryQuery(source.path, { filter }),
    placeholderData: keepPreviousData,
  });

  // A change of filter drops the ticks, so that an export never holds a report that is hidden.
  const [ticks, setTicks] = useState({ filter, ids: new Array<number>() });
  if (ticks.filter !== filter) setTicks({ filter, ids: [] });
  const { ids } = ticks;
  const toggle = (id: number): void =>
    setTicks({ filter, ids: ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id] });

  return (
    <div className={styles.results}>
      {(total > 0 || ids.length > 0) && (
        <div className={styles.summary} role="group" aria-label="Results">
          <Muted>
            {ids.length > 0
              ? `${formatCount(ids.length)} selected`
              : `${formatCount(total)} ${total === 1 ? 'report' : 'reports'}`}
          </Muted>
          {ids.length > 0 && (
            <Button
              variant="minimal"
              text="Clear selection"
              onClick={() => setTicks({ filter, ids: [] })}
            />
          )}
          <ExportMenu target={{ path: source.path, ...(ids.length > 0 ? { ids } : { filter }) }} />
        </div>
      )}
      <Loaded query={list.firstPage}>
        {(page) =>
          page.total === 0 ? (
            <NoReports kind={kind} isFiltered={filter !== ''} />
          ) : (
            <ReportList
              key={`${filter} ${sort}`}
              list={list}
              openId={Number(openId)}
              tickedIds={ids}
              onTick={toggle}
            />
          )
        }
      </Loaded>
    </div>
  );
}

/** Opening a report marks it read, and must not take it from under the pointer. */
function keepingOpen({ narrowing, isUnreadOnly, filter }: ListView, openId: number): string {
  if (!isUnreadOnly || !Number.isSafeInteger(openId)) return filter;
  return allOf(narrowing, `${UNREAD} OR id:${openId}`);
}

function NoReports({ kind, isFiltered }: { kind: ReportKind; isFiltered: boolean }): ReactElement {
  const navigate = useNavigate();
  if (!isFiltered) {
    return <NonIdealState icon="document" {...WHAT_FILLS[kind]} action={<ImportButton />} />;
  }
  const unfiltered = { pathname: INTELLIGENCE_PATH, search: kind === 'raw_intel' ? 'tab=raw' : '' };
  return (
    <NonIdealState
      icon="search"
      title="Your search didn't match any results"
      action={<Button text="Clear filters" onClick={() => void navigate(unfiltered)} />}
    />
  );
}
