import { HTMLSelect, NonIdealState, SegmentedControl } from '@blueprintjs/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Navigate, useLocation, useNavigate, useParams, type Path } from 'react-router-dom';
import { ALERTS } from '#renderer/api/alerts.ts';
import { askDesktop } from '#renderer/api/desktop.ts';
import { summaryQuery, usePagedList } from '#renderer/api/lists.ts';
import { alertRoute } from '#renderer/entities/record-routes.ts';
import { formatCount } from '#renderer/ui/formats.ts';
import { Page } from '#renderer/ui/layout.tsx';
import { Loaded } from '#renderer/ui/load-states.tsx';
import { SearchBox } from '#renderer/ui/search-box.tsx';
import { showError } from '#renderer/ui/toasts.ts';
import { useUrlState } from '#renderer/ui/url-state.ts';
import type { Alert } from '#shared/api/tickets.ts';
import { allOf, asYouType } from '#shared/filter/write-filter.ts';
import { AlertList } from './alert-list.tsx';
import { EmptyQueue } from './empty-queue.tsx';
import {
  countIn,
  DEFAULT_ORDER,
  filterOf,
  OPEN_ALERTS,
  QUEUE_ORDERS,
  QUEUE_VIEWS,
} from './queue-views.ts';
import styles from './queue.module.css';
import { Ticket } from './ticket.tsx';

export function QueuePage(): ReactElement {
  const { issue } = useParams();
  const { search } = useLocation();
  const navigate = useNavigate();
  const [viewName, setViewName] = useUrlState('status', OPEN_ALERTS.value);
  const [sort, setSort] = useUrlState('sort', DEFAULT_ORDER);
  const [text, setText] = useUrlState('q');

  const view = QUEUE_VIEWS.find(({ value }) => value === viewName) ?? OPEN_ALERTS;
  const list = usePagedList(ALERTS, { filter: allOf(filterOf(view), asYouType(text)), sort });
  const { data: summary } = useQuery({
    ...summaryQuery(ALERTS.path, { filter: asYouType(text), agg: 'status' }),
    placeholderData: keepPreviousData,
  });
  const views = QUEUE_VIEWS.map((each) => ({
    value: each.value,
    label: `${each.label} ${formatCount(countIn(each, summary?.aggregations.status ?? []))}`,
  }));

  const placeOf = ({ id }: Alert): Partial<Path> => ({
    pathname: alertRoute({ id }),
    search,
  });
  const topAlert = list.rowAt(0);
  const selectedId = issue ? Number(issue) : undefined;
  const preview = list.rowAt(list.indexOf(({ id }) => id === selectedId) ?? -1);

  return (
    <Page
      title="Incident Management"
      controls={
        <SegmentedControl
          size="small"
          aria-label="Status"
          options={views}
          value={view.value}
          onValueChange={(value) => setViewName(value)}
        />
      }
    >
      {!issue && topAlert && <Navigate replace to={placeOf(topAlert)} />}
      {summary?.total === 0 && !text && !issue ? (
        <EmptyQueue />
      ) : (
        <div className={styles.split}>
          <div className={styles.queue}>
            <div className={styles.tools}>
              <SearchBox
                label="Filter alerts"
                value={text}
                onChange={(value) => setText(value, { replace: true })}
              />
              <HTMLSelect
                minimal
                aria-label="Order"
                options={QUEUE_ORDERS}
                value={sort}
                onChange={({ target }) => setSort(target.value)}
              />
            </div>
            <Loaded query={list.firstPage}>
              {({ total }) =>
                total === 0 ? (
                  <NoMatches
                    viewLabel={view === QUEUE_VIEWS.at(-1) ? '' : view.label}
                    isSearching={Boolean(text)}
                  />
                ) : (
                  <AlertList
                    list={list}
                    selectedId={selectedId}
                    onSelect={(alert) => void navigate(placeOf(alert))}
                    onOpen={openInWindow}
                  />
                )
              }
            </Loaded>
          </div>
          {issue && <Ticket id={issue} preview={preview} canPopOut />}
        </div>
      )}
    </Page>
  );
}

function openInWindow({ id }: Alert): void {
  askDesktop('ticket:open-window', id).catch(showError);
}

function NoMatches({
  viewLabel,
  isSearching,
}: {
  viewLabel: string;
  isSearching: boolean;
}): ReactElement {
  if (isSearching)
    return <NonIdealState icon="search" title="Your search didn't match any results" />;
  return <NonIdealState icon="tick-circle" title={`No ${viewLabel.toLowerCase()} alerts`} />;
}
