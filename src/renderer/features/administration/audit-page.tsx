import { Button, HTMLSelect, NonIdealState } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { auditQuery } from '#renderer/api/administration.ts';
import { asLabel, formatTime } from '#renderer/ui/formats.ts';
import { Muted } from '#renderer/ui/layout.tsx';
import { PagedTable, TableToolbar } from '#renderer/ui/paged-table.tsx';
import { usePageRange, useTableFilter } from '#renderer/ui/paged-table.tsx';
import { SearchBox } from '#renderer/ui/search-box.tsx';
import type { Column } from '#renderer/ui/table.tsx';
import { AUDIT_ACTIONS, type AuditAction, type AuditEntry } from '#shared/api/administration.ts';
import styles from './administration.module.css';
import { ClientFilter } from './client-choices.tsx';

function labelOf(action: AuditAction): string {
  return asLabel(action.replace(/^(2fa|api)/, (word) => word.toUpperCase()));
}

const ACTIONS = [
  { value: '', label: 'All events' },
  ...AUDIT_ACTIONS.map((value) => ({ value, label: labelOf(value) })),
];

const COLUMNS: Column<AuditEntry>[] = [
  { heading: 'When', fit: 'short', cell: (entry) => formatTime(entry.created_at) },
  { heading: 'Event', fit: 'short', cell: ({ action }) => labelOf(action) },
  {
    heading: 'By',
    fit: 'short',
    cell: ({ actor, address }) => (
      <>
        {actor || <Muted>Not signed in</Muted>}
        <div className={styles.detail}>{address}</div>
      </>
    ),
  },
  {
    heading: 'About',
    cell: ({ subject, detail }) => (
      <>
        <bdi>{subject}</bdi>
        <div className={styles.detail}>{detail}</div>
      </>
    ),
  },
];

export function AuditPage(): ReactElement {
  const [q, search] = useTableFilter('q');
  const [action, chooseAction] = useTableFilter('action');
  const [clientId, chooseClient] = useTableFilter('client');
  const query = useQuery(auditQuery({ ...usePageRange(), q, action, client_id: clientId }));
  return (
    <>
      <TableToolbar>
        <SearchBox label="Search the log" value={q} onChange={search} />
        <HTMLSelect
          aria-label="Filter by event"
          options={ACTIONS}
          value={action}
          onChange={({ currentTarget }) => chooseAction(currentTarget.value)}
        />
        <ClientFilter value={clientId} onChange={chooseClient} />
        <Button icon="refresh" text="Refresh" onClick={() => void query.refetch()} />
      </TableToolbar>
      <PagedTable
        label="Audit log"
        columns={COLUMNS}
        query={query}
        empty={<NonIdealState icon="history" title="No events match" />}
      />
    </>
  );
}
