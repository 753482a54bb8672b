// A table whose page and filters are in the URL.
import { Button } from '@blueprintjs/core';
import type { UseQueryResult } from '@tanstack/react-query';
import { useRef, type ReactElement, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { Page } from '#shared/api/basics.ts';
import { Muted } from './layout.tsx';
import { Loaded } from './load-states.tsx';
import styles from './table.module.css';
import { Table, type TableProps } from './table.tsx';
import { useUrlState } from './url-state.ts';

export const PAGE = 'page';
const PAGE_LENGTH = 25;

export function usePageRange(): { start: number; length: number } {
  const [text] = useUrlState(PAGE);
  const page = /^[1-9]\d{0,8}$/.test(text) ? Number(text) : 1;
  return { start: (page - 1) * PAGE_LENGTH, length: PAGE_LENGTH };
}

/** Changing a filter returns to the first page. */
export function useTableFilter(name: string): [string, (value: string) => void] {
  const [parameters, setParameters] = useSearchParams();
  const setValue = (value: string): void => {
    const next = new URLSearchParams(parameters);
    next.delete(PAGE);
    if (value) next.set(name, value);
    else next.delete(name);
    setParameters(next, { replace: true });
  };
  return [parameters.get(name) ?? '', setValue];
}

/** Filters, and at the far end a button. */
export function TableToolbar({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.toolbar}>{children}</div>;
}

interface Props<Row> extends Omit<TableProps<Row>, 'rows'> {
  query: UseQueryResult<Page<Row>>;
  empty: ReactNode;
}

export function PagedTable<Row extends { id: number | string }>(props: Props<Row>): ReactElement {
  const { query, empty, ...table } = props;
  const frame = useRef<HTMLDivElement>(null);
  return (
    <Loaded query={query}>
      {({ data, total }) =>
        total === 0 ? (
          <div className={styles.empty}>{empty}</div>
        ) : (
          <div ref={frame}>
            <Table {...table} rows={data} />
            <Pager total={total} onTurn={() => frame.current?.scrollIntoView()} />
          </div>
        )
      }
    </Loaded>
  );
}

export function Pager({ total, onTurn }: { total: number; onTurn: () => void }): ReactNode {
  const [, setPage] = useUrlState(PAGE, '1');
  const page = usePageRange().start / PAGE_LENGTH + 1;
  const pages = Math.ceil(total / PAGE_LENGTH);
  const turnTo = (next: number): void => {
    setPage(String(next));
    onTurn();
  };
  if (page === 1 && pages === 1) return null;
  return (
    <nav className={styles.pager} aria-label="Pages">
      <Muted>
        Page {page} of {pages}
      </Muted>
      <Button
        icon="chevron-left"
        aria-label="Previous page"
        disabled={page === 1}
        onClick={() => turnTo(Math.min(page - 1, pages))}
      />
      <Button
        icon="chevron-right"
        aria-label="Next page"
        disabled={page >= pages}
        onClick={() => turnTo(page + 1)}
      />
    </nav>
  );
}
