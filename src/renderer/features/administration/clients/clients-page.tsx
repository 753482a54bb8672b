import { Button, NonIdealState, Tag } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { clientsQuery } from '#renderer/api/administration.ts';
import { Muted } from '#renderer/ui/layout.tsx';
import { PagedTable, TableToolbar } from '#renderer/ui/paged-table.tsx';
import { usePageRange, useTableFilter } from '#renderer/ui/paged-table.tsx';
import { SearchBox } from '#renderer/ui/search-box.tsx';
import type { Column } from '#renderer/ui/table.tsx';
import { useUrlState } from '#renderer/ui/url-state.ts';
import type { ListedClient } from '#shared/api/administration.ts';
import { MODULES } from '#shared/permissions.ts';
import { ClientDialog } from './client-dialog.tsx';
import { ClientLink, clientRoute, ParentLink, usersRoute } from './client-links.tsx';
import { ClientPage } from './client-page.tsx';

const COLUMNS: Column<ListedClient>[] = [
  { heading: 'Client', cell: (client) => <ClientLink client={client} /> },
  { heading: 'Sub-client of', cell: (client) => <ParentLink client={client} /> },
  { heading: 'Sign-in', fit: 'short', cell: ({ saml }) => (saml ? 'SAML' : 'Password') },
  {
    heading: 'Modules',
    fit: 'end',
    cell: ({ modules }) => `${modules.length} of ${MODULES.length}`,
  },
  {
    heading: 'Users',
    fit: 'end',
    cell: (client) => <Link to={usersRoute(client)}>{client.users}</Link>,
  },
  { heading: 'Credits', fit: 'end', cell: describeCredits },
];

export function ClientsPage(): ReactElement {
  const [id] = useUrlState('client');
  return id ? <ClientPage key={id} id={id} /> : <ClientList />;
}

function ClientList(): ReactElement {
  const navigate = useNavigate();
  const [q, search] = useTableFilter('q');
  const query = useQuery(clientsQuery({ ...usePageRange(), q }));
  const [isAdding, setAdding] = useState(false);
  return (
    <>
      <TableToolbar>
        <SearchBox label="Search clients" value={q} onChange={search} />
        <Button intent="primary" icon="plus" text="Add client…" onClick={() => setAdding(true)} />
      </TableToolbar>
      <PagedTable
        label="Clients"
        columns={COLUMNS}
        query={query}
        empty={<NonIdealState icon="office" title="No clients match" />}
      />
      {isAdding && (
        <ClientDialog
          onSaved={(client) => void navigate(clientRoute(client))}
          onClose={() => setAdding(false)}
        />
      )}
    </>
  );
}

function describeCredits({ quoins: { metered, low, available } }: ListedClient): ReactNode {
  if (!metered) return <Muted>Not metered</Muted>;
  const count = available.toLocaleString('en-GB');
  if (!low) return count;
  return (
    <Tag minimal intent="warning" icon="warning-sign">
      {count} left
    </Tag>
  );
}
