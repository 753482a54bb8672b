// A page that is a grid of records, under counts that filter it, with one record open beside it.
import { NonIdealState } from '@blueprintjs/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { summaryQuery, usePagedList, type ListSource } from '#renderer/api/lists.ts';
import { DataGrid, type GridColumn } from './data-grid.tsx';
import { formatCount } from './formats.ts';
import { ImportButton } from './import-button.tsx';
import styles from './inventory.module.css';
import { Page } from './layout.tsx';
import { Loaded } from './load-states.tsx';
import { SearchBox } from './search-box.tsx';
import { useUrlState } from './url-state.ts';

export interface CountedView {
  name: string;
  label: string;
  filter: string;
}

interface Props<Row> {
  title: string;
  /** Beside the title. */
  remark?: ReactNode;
  source: ListSource<Row>;
  /** The first is the default, and holds every record. */
  views: [CountedView, ...CountedView[]];
  searchLabel: string;
  columns: GridColumn<Row>[];
  defaultSort: string;
  empty: ReactNode;
  detail: ReactNode;
  isOpen: (row: Row) => boolean;
  onOpen: (row: Row) => void;
}

export function InventoryPage<Row>(props: Props<Row>): ReactElement {
  const { title, remark, source, views, searchLabel, empty, detail } = props;
  const [text, setText] = useUrlState('q');
  const [asked, setView] = useUrlState('show', views[0].name);
  const all = useQuery(summaryQuery(source.path));
  const shown = views.find(({ name }) => name === asked) ?? views[0];
  const filterOf = ({ filter }: CountedView): string =>
    filter && text.trim() ? `(${text}) AND (${filter})` : filter || text;

  const controls = (
    <>
      {remark}
      <SearchBox
        className={styles.search}
        label={searchLabel}
        value={text}
        onChange={(value) => setText(value, { replace: true })}
      />
      <ImportButton />
    </>
  );
  const content = (
    <div className={styles.page}>
      <div className={styles.filters} role="group" aria-label="Show">
        {views.map((view) => (
          <Count
            key={view.name}
            path={source.path}
            label={view.label}
            filter={filterOf(view)}
            isPressed={view === shown}
            onClick={() => setView(view.name)}
          />
        ))}
      </div>
      <div className={styles.panes}>
        <div>
          <Records {...props} filter={filterOf(shown)} />
        </div>
        {detail && <div className={styles.detail}>{detail}</div>}
      </div>
    </div>
  );
  return (
    <Page title={title} controls={Boolean(all.data?.total) && controls}>
      <Loaded query={all}>{({ total }) => (total === 0 ? empty : content)}</Loaded>
    </Page>
  );
}

function Count(props: {
  path: string;
  label: string;
  filter: string;
  isPressed: boolean;
  onClick: () => void;
}): ReactElement {
  const { path, label, filter, isPressed, onClick } = props;
  const { data } = useQuery({
    ...summaryQuery(path, { filter }),
    placeholderData: keepPreviousData,
  });
  return (
    <button type="button" className={styles.count} aria-pressed={isPressed} onClick={onClick}>
      <strong>{data ? formatCount(data.total) : '–'}</strong> {label}
    </button>
  );
}

function Records<Row>(props: Props<Row> & { filter: string }): ReactElement {
  const { source, columns, defaultSort, filter, isOpen, onOpen } = props;
  const [sort, setSort] = useUrlState('sort', defaultSort);
  const list = usePagedList(source, { filter, sort: `${sort},name` });
  return (
    <Loaded query={list.firstPage}>
      {({ total }) =>
        total === 0 ? (
          <NonIdealState icon="search" title="Your search didn't match any results" />
        ) : (
          <DataGrid
            listKey={filter + sort}
            columns={columns}
            list={list}
            sort={sort}
            onSort={setSort}
            isSelected={isOpen}
            onOpen={onOpen}
          />
        )
      }
    </Loaded>
  );
}
