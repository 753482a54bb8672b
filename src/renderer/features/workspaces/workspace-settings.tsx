import { Button, Icon, Tag } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { useSwitchWorkspace, workspacesQuery } from '#renderer/api/workspaces.ts';
import { Muted, Row } from '#renderer/ui/layout.tsx';
import { Loaded } from '#renderer/ui/load-states.tsx';
import { TableToolbar } from '#renderer/ui/paged-table.tsx';
import { Table, type Column } from '#renderer/ui/table.tsx';
import { showError } from '#renderer/ui/toasts.ts';
import type { WorkspaceEntry } from '#shared/ipc/workspaces.ts';
import { AddPortalDialog } from './add-portal-dialog.tsx';
import { RemoveWorkspace } from './leave-workspace.tsx';
import { RenameDialog } from './rename-dialog.tsx';
import { WORKSPACE_ICONS } from './workspace-icons.ts';

const COLUMNS: Column<WorkspaceEntry>[] = [
  {
    heading: 'Name',
    cell: ({ kind, name }) => (
      <Row>
        <Icon icon={WORKSPACE_ICONS[kind]} />
        {name}
      </Row>
    ),
  },
  { heading: 'Portal', cell: (entry) => <Portal entry={entry} /> },
  { heading: 'Actions', fit: 'end', cell: (entry) => <Actions entry={entry} /> },
];

export function WorkspaceSettings(): ReactElement {
  const [isAdding, setAdding] = useState(false);
  return (
    <>
      <TableToolbar>
        <Muted>Each workspace has its own data and its own windows.</Muted>
        <Button icon="plus" text="Add a team portal…" onClick={() => setAdding(true)} />
      </TableToolbar>
      <Loaded query={useQuery(workspacesQuery)}>
        {({ entries }) => <Table label="Workspaces" columns={COLUMNS} rows={entries} />}
      </Loaded>
      {isAdding && <AddPortalDialog onClose={() => setAdding(false)} />}
    </>
  );
}

function Portal({ entry }: { entry: WorkspaceEntry }): ReactElement {
  if (entry.kind !== 'team') return <>This computer</>;
  return (
    <Row>
      {entry.address}
      {entry.isPreset && <Tag minimal>Set by your organisation</Tag>}
    </Row>
  );
}

function Actions({ entry }: { entry: WorkspaceEntry }): ReactElement {
  const isCurrent = useQuery(workspacesQuery).data?.current.id === entry.id;
  const change = useSwitchWorkspace(showError);
  const [dialog, setDialog] = useState<'rename' | 'remove'>();
  const close = (): void => setDialog(undefined);
  const small = { size: 'small', variant: 'minimal' } as const;
  return (
    <>
      {entry.kind === 'team' && (
        <>
          <Button {...small} text="Rename…" onClick={() => setDialog('rename')} />
          {!entry.isPreset && (
            <Button {...small} text="Remove…" onClick={() => setDialog('remove')} />
          )}
          {dialog === 'rename' && <RenameDialog team={entry} onClose={close} />}
          {dialog === 'remove' && <RemoveWorkspace team={entry} onClose={close} />}
        </>
      )}{' '}
      {isCurrent ? (
        <Tag minimal intent="primary">
          Current
        </Tag>
      ) : (
        <Button
          size="small"
          text="Switch"
          aria-label={`Switch to ${entry.name}`}
          loading={change.isPending}
          onClick={() => change.mutate(entry.id)}
        />
      )}
    </>
  );
}
