import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { askDesktop } from '#renderer/api/desktop.ts';
import { FormDialog } from '#renderer/ui/form-dialog.tsx';
import { TextField } from '#renderer/ui/text-field.tsx';
import type { RequestOf } from '#shared/ipc.ts';
import { LONGEST_NAME } from '#shared/ipc/workspaces.ts';

export function AddPortalDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { control, handleSubmit } = useForm({ defaultValues: { address: '', name: '' } });
  const add = useMutation({
    mutationFn: (portal: RequestOf<'workspace:add'>) => askDesktop('workspace:add', portal),
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title="Add a team portal"
      submitText="Add portal"
      sending={add}
      onSubmit={handleSubmit(({ address, name }) =>
        add.mutate({ address, name: name.trim() || undefined }),
      )}
      onClose={onClose}
    >
      <TextField
        autoFocus
        control={control}
        name="address"
        label="Address"
        placeholder="https://portal.example.com"
        hint="Or paste the link from your invitation"
      />
      <TextField control={control} name="name" label="Name (optional)" maxLength={LONGEST_NAME} />
    </FormDialog>
  );
}
