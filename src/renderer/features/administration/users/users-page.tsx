import { Button, NonIdealState, Tag, type Intent } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { usersQuery } from '#renderer/api/administration.ts';
import { ROLE_WORDS } from '#renderer/entities/role-words.ts';
import { asLabel, formatDay } from '#renderer/ui/formats.ts';
import { Muted } from '#renderer/ui/layout.tsx';
import { PagedTable, TableToolbar } from '#renderer/ui/paged-table.tsx';
import { usePageRange, useTableFilter } from '#renderer/ui/paged-table.tsx';
import { SearchBox } from '#renderer/ui/search-box.tsx';
import type { Column } from '#renderer/ui/table.tsx';
import type { ListedUser } from '#shared/api/administration.ts';
import { ClientFilter } from '../client-choices.tsx';
import { InviteDialog } from './invite-dialog.tsx';
import { UserActionDialog, type UserAction } from './user-action-dialog.tsx';
import { isService } from './user-fields.tsx';
import { UserMenu } from './user-menu.tsx';

const STATUS_INTENTS: Record<ListedUser['status'], Intent> = {
  active: 'none',
  invited: 'primary',
  disabled: 'danger',
};

const COLUMNS: Column<ListedUser>[] = [
  {
    heading: 'User',
    cell: ({ name, email }) => (
      <>
        <div dir="auto">{name}</div>
        {name !== email && <Muted>{email}</Muted>}
      </>
    ),
  },
  { heading: 'Client', cell: ({ client }) => client.name },
  { heading: 'Role', fit: 'short', cell: ({ role }) => ROLE_WORDS[role].name },
  { heading: 'Sign-in', fit: 'short', cell: describeSignIn },
  {
    heading: 'Last sign-in',
    fit: 'short',
    cell: ({ signed_in_at: time }) => (time ? formatDay(time) : <Muted>Never</Muted>),
  },
  {
    heading: 'Status',
    fit: 'short',
    cell: ({ status }) => (
      <Tag minimal intent={STATUS_INTENTS[status]}>
        {asLabel(status)}
      </Tag>
    ),
  },
];

export function UsersPage(): ReactElement {
  const [q, search] = useTableFilter('q');
  const [clientId, chooseClient] = useTableFilter('client');
  const query = useQuery(usersQuery({ ...usePageRange(), q, client_id: clientId }));
  const [isInviting, setInviting] = useState(false);
  // Kept here, because a change can take the user's row out of the list.
  const [action, setAction] = useState<UserAction>();
  const menu: Column<ListedUser> = {
    heading: 'Actions',
    fit: 'end',
    cell: (user) => <UserMenu user={user} onAction={setAction} />,
  };
  return (
    <>
      <TableToolbar>
        <SearchBox label="Search users" value={q} onChange={search} />
        <ClientFilter value={clientId} onChange={chooseClient} />
        <Button intent="primary" icon="plus" text="Add user…" onClick={() => setInviting(true)} />
      </TableToolbar>
      <PagedTable
        label="Users"
        columns={[...COLUMNS, menu]}
        query={query}
        empty={<NonIdealState icon="people" title="No users match" />}
      />
      {isInviting && (
        <InviteDialog clientId={clientId} onNext={setAction} onClose={() => setInviting(false)} />
      )}
      {action && <UserActionDialog action={action} onClose={() => setAction(undefined)} />}
    </>
  );
}

function describeSignIn(user: ListedUser): string {
  if (isService(user)) return 'API token';
  if (user.auth_type === 'SAML') return 'SAML';
  if (user.force_2fa) return user.enabled_2fa ? '2FA, required' : '2FA to set up';
  return user.enabled_2fa ? '2FA' : 'Password';
}
