import { zodResolver } from '@hookform/resolvers/zod';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { askDesktop } from '#renderer/api/desktop.ts';
import { workspacesQuery } from '#renderer/api/workspaces.ts';
import { FormDialog } from '#renderer/ui/form-dialog.tsx';
import { TextField } from '#renderer/ui/text-field.tsx';
import { WORKSPACE_REQUESTS, type TeamWorkspace } from '#shared/ipc/workspaces.ts';

export function RenameDialog(props: { team: TeamWorkspace; onClose: () => void }): ReactElement {
  const { team, onClose } = props;
  const client = useQueryClient();
  const { control, handleSubmit } = useForm({
    resolver: zodResolver(WORKSPACE_REQUESTS['workspace:rename']),
    defaultValues: { id: team.id, name: team.name },
  });
  const rename = useMutation({
    mutationFn: (name: string) => askDesktop('workspace:rename', { id: team.id, name }),
    onSuccess: () => client.invalidateQueries(workspacesQuery).then(onClose),
  });
  return (
    <FormDialog
      title="Rename this workspace"
      submitText="Rename"
      sending={rename}
      onSubmit={handleSubmit(({ name }) => rename.mutate(name))}
      onClose={onClose}
    >
      <TextField autoFocus control={control} name="name" label="Name" hint={team.address} />
    </FormDialog>
  );
}
