import { Button, NonIdealState } from '@blueprintjs/core';
import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { readRequestPage } from '#renderer/api/requests.ts';
import { formatCount } from '#renderer/ui/formats.ts';
import { Muted } from '#renderer/ui/layout.tsx';
import { Failure, Loading } from '#renderer/ui/load-states.tsx';
import type { RequestKind } from '#shared/request-kinds.ts';
import { countOf } from '#shared/words.ts';
import { useRequestFilter } from './request-filters.tsx';
import { RequestList } from './request-list.tsx';
import styles from './requests.module.css';

interface Props {
  kind: RequestKind;
  label: string;
  openId: number;
  showsClients: boolean;
  /** Shown when there are none at all. */
  empty: ReactElement;
}

export function RequestResults({ kind, empty, ...list }: Props): ReactElement {
  const navigate = useNavigate();
  const filter = useRequestFilter(list.openId);
  const query = useInfiniteQuery({
    queryKey: ['requests', 'list', kind, filter],
    queryFn: ({ pageParam }) => readRequestPage(kind, filter, pageParam),
    initialPageParam: new Array<number>(),
    getNextPageParam: ({ next }) => next,
    placeholderData: keepPreviousData,
  });
  if (!query.data) {
    return query.error ? (
      <Failure error={query.error} onRetry={() => void query.refetch()} />
    ) : (
      <Loading />
    );
  }

  const requests = query.data.pages.flatMap((page) => page.requests);
  if (requests.length === 0 && !filter) return empty;
  if (requests.length === 0) {
    return (
      <NonIdealState
        icon="search"
        title="Your search didn't match any results"
        action={<Button text="Clear filters" onClick={() => void navigate(location.pathname)} />}
      />
    );
  }
  const total = query.data.pages[0]?.total ?? 0;
  return (
    <>
      <RequestList {...list} requests={requests} />
      <div className={styles.end}>
        {query.hasNextPage ? (
          <Button
            text={`Show more of ${formatCount(total)}`}
            loading={query.isFetchingNextPage}
            onClick={() => void query.fetchNextPage()}
          />
        ) : (
          <Muted>{countOf(requests.length, kind)}</Muted>
        )}
      </div>
    </>
  );
}
