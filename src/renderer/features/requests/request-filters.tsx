import { Button, HTMLSelect } from '@blueprintjs/core';
import { useQueries } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { summaryQuery } from '#renderer/api/lists.ts';
import { SearchBox } from '#renderer/ui/search-box.tsx';
import { useUrlState } from '#renderer/ui/url-state.ts';
import { UNREAD } from '#shared/api/record.ts';
import { allOf, asYouType, quoted } from '#shared/filter/write-filter.ts';
import { REQUEST_LISTS, type RequestKind } from '#shared/request-kinds.ts';
import { FINISHED_STATUSES, statusesOf } from '#shared/request-status.ts';
import { unique } from '#shared/words.ts';
import styles from './requests.module.css';

const OPEN = `NOT status:(${FINISHED_STATUSES.join(' OR ')})`;

/** The list's filters, from the URL, as the portal takes them. */
export function useRequestFilter(openId: number): string {
  const [text] = useUrlState('q');
  const [status] = useUrlState('status');
  const [client] = useUrlState('client');
  const [unread] = useUrlState('unread');
  return allOf(
    asYouType(text),
    status && (status === 'open' ? OPEN : `status:${quoted(status)}`),
    client && `clients.name:${quoted(client)}`,
    // Opening a request marks it read, and must not take it from under the pointer.
    unread === 'true' && (Number.isSafeInteger(openId) ? `${UNREAD} OR id:${openId}` : UNREAD),
  );
}

/** The clients that have sent requests of a kind. An analyst's inbox holds those of several. */
export function useRequestingClients(kind: RequestKind): string[] {
  const { collections, filter } = REQUEST_LISTS[kind];
  const summaries = useQueries({
    queries: collections.map((collection) =>
      summaryQuery(`issue/${collection}`, { filter, agg: 'clients.name(limit:1000)' }),
    ),
  });
  const buckets = summaries.flatMap(({ data }) => data?.aggregations['clients.name'] ?? []);
  return unique(buckets.map(({ name }) => name)).toSorted();
}

export function RequestFilters(props: { kind: RequestKind; clients: string[] }): ReactElement {
  const { kind, clients } = props;
  const [text, setText] = useUrlState('q');
  const [status, setStatus] = useUrlState('status');
  const [client, setClient] = useUrlState('client');
  const [unread, setUnread] = useUrlState('unread');
  const isUnreadOnly = unread === 'true';
  const statuses = statusesOf(kind === 'takedown' ? 'takedowns' : 'rfis');
  return (
    <div className={styles.filters} role="group" aria-label="Filters">
      <SearchBox
        label={`Filter ${kind}s`}
        value={text}
        onChange={(value) => setText(value, { replace: true })}
      />
      {(clients.length > 1 || client) && (
        <HTMLSelect
          aria-label="Client"
          options={[{ value: '', label: 'All clients' }, ...clients]}
          value={client}
          onChange={({ target }) => setClient(target.value)}
        />
      )}
      <HTMLSelect
        aria-label="Status"
        options={[
          { value: '', label: 'Any status' },
          { value: 'open', label: 'Open' },
          ...statuses,
        ]}
        value={status}
        onChange={({ target }) => setStatus(target.value)}
      />
      <Button
        icon="dot"
        text="Unread"
        intent={isUnreadOnly ? 'primary' : 'none'}
        aria-pressed={isUnreadOnly}
        onClick={() => setUnread(isUnreadOnly ? '' : 'true')}
      />
    </div>
  );
}
