import { Button } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { workspacesQuery } from '#renderer/api/workspaces.ts';
import { AddPortalDialog } from './add-portal-dialog.tsx';
import { WorkspaceMenu } from './workspace-menu.tsx';

/** The way to a team's portal from the welcome page, which has no header. */
export function TeamButton(): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const entries = useQuery(workspacesQuery).data?.entries;
  if (entries?.some(({ kind }) => kind === 'team')) return <WorkspaceMenu />;
  return (
    <>
      <Button icon="people" text="Add a team portal…" onClick={() => setOpen(true)} />
      {isOpen && <AddPortalDialog onClose={() => setOpen(false)} />}
    </>
  );
}
