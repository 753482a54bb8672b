import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { ListedClient } from '#shared/api/administration.ts';
import { useClients } from '../client-choices.tsx';

export const CLIENTS_ROUTE = '/settings/admin/clients';

export function clientRoute({ id }: ListedClient): string {
  return `${CLIENTS_ROUTE}?client=${id}`;
}

export function usersRoute({ id }: ListedClient): string {
  return `/settings/admin/users?client=${id}`;
}

export function ClientLink({ client }: { client: ListedClient }): ReactElement {
  return (
    <Link to={clientRoute(client)} dir="auto">
      {client.name}
    </Link>
  );
}

export function ParentLink({ client }: { client: ListedClient }): ReactNode {
  const parent = useClients().find(({ id }) => id === client.parent_id);
  return parent && <ClientLink client={parent} />;
}
