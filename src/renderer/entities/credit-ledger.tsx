import { NonIdealState } from '@blueprintjs/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { ledgerQuery } from '#renderer/api/credits.ts';
import { asLabel, formatTime } from '#renderer/ui/formats.ts';
import { PagedTable, usePageRange } from '#renderer/ui/paged-table.tsx';
import type { Column } from '#renderer/ui/table.tsx';
import type { LedgerEntry } from '#shared/api/credits.ts';
import { REQUEST_LIST_ROUTE } from './record-routes.ts';

const SIGNED = new Intl.NumberFormat('en-GB', { signDisplay: 'always' });

const COLUMNS: Column<LedgerEntry>[] = [
  { heading: 'When', fit: 'short', cell: (entry) => formatTime(entry.created_at) },
  {
    heading: 'Entry',
    fit: 'short',
    cell: ({ kind, amount }) => (kind === 'grant' && amount < 0 ? 'Taken back' : asLabel(kind)),
  },
  {
    heading: 'For',
    cell: ({ ticket_id: id, note }) =>
      id ? <Link to={`${REQUEST_LIST_ROUTE}/issue/${id}`}>Request #{id}</Link> : note,
  },
  { heading: 'By', cell: ({ author }) => author },
  { heading: 'Credits', fit: 'end', cell: ({ amount }) => SIGNED.format(amount) },
  { heading: 'Balance', fit: 'end', cell: ({ balance }) => balance.toLocaleString('en-GB') },
];

const EMPTY = (
  <NonIdealState
    icon="bank-account"
    title="No credits have been granted"
    description="Requests cost nothing until an administrator first grants some."
  />
);

export function CreditLedger({ clientId }: { clientId: number }): ReactElement {
  const options = ledgerQuery(clientId, usePageRange());
  const query = useQuery({ ...options, placeholderData: keepPreviousData });
  return <PagedTable label="Ledger" columns={COLUMNS} query={query} empty={EMPTY} />;
}
