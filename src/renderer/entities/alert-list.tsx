import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { ALERTS } from '#renderer/api/alerts.ts';
import { listQuery } from '#renderer/api/lists.ts';
import { Muted } from '#renderer/ui/layout.tsx';
import { Loaded } from '#renderer/ui/load-states.tsx';
import { InsetTable, type Column } from '#renderer/ui/table.tsx';
import { PriorityTag, StatusTag } from '#renderer/ui/tags.tsx';
import type { Alert } from '#shared/api/tickets.ts';
import { defangText } from '#shared/defang.ts';
import { AlertLink } from './alert-link.tsx';

const MOST_ALERTS = 50;

const COLUMNS: Column<Alert>[] = [
  {
    heading: 'Alert',
    cell: ({ id, name }) => (
      <AlertLink id={id}>
        #{id} {defangText(name)}
      </AlertLink>
    ),
  },
  {
    heading: 'Priority',
    fit: 'short',
    cell: ({ priority }) => <PriorityTag priority={priority} />,
  },
  { heading: 'Status', fit: 'short', cell: ({ status }) => <StatusTag status={status} /> },
];

/** The newest alerts that match a filter. */
export function AlertList({ filter }: { filter: string }): ReactElement {
  const alerts = useQuery(listQuery(ALERTS, { filter, sort: '-created_at', length: MOST_ALERTS }));
  return (
    <Loaded query={alerts}>
      {({ data }) =>
        data.length === 0 ? (
          <Muted>It has raised no alert</Muted>
        ) : (
          <InsetTable label="Alerts" columns={COLUMNS} rows={data} />
        )
      }
    </Loaded>
  );
}
