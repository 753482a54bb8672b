import { Callout } from '@blueprintjs/core';
import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { useAccount } from '#renderer/api/account.ts';
import { changeUser } from '#renderer/api/administration.ts';
import { FormDialog } from '#renderer/ui/form-dialog.tsx';
import { useSubmission } from '#renderer/ui/submission.ts';
import type { ListedUser } from '#shared/api/administration.ts';
import { isService, UserFields, userFormSchema, type UserForm } from './user-fields.tsx';

export function EditUserDialog(props: { user: ListedUser; onClose: () => void }): ReactElement {
  const { user, onClose } = props;
  const isSelf = useAccount().user_id === user.id;
  const form = useForm<UserForm>({
    resolver: zodResolver(userFormSchema),
    defaultValues: { ...user, client: String(user.client.id) },
  });
  const sending = useSubmission(form, {
    send: ({ firstname, lastname, role, client, force_2fa }) =>
      changeUser(user.id, { firstname, lastname, role, force_2fa, client_id: Number(client) }),
    blame: { Conflict: 'role', NotFound: 'client' },
    onSent: onClose,
  });
  const changesKind = isService({ role: form.watch('role') }) !== isService(user);
  const isMoved = !isSelf && form.watch('client') !== String(user.client.id);
  return (
    <FormDialog
      title={`Edit ${user.email}`}
      submitText="Save"
      sending={sending}
      onSubmit={sending.submit}
      onClose={onClose}
    >
      <UserFields control={form.control} isSelf={isSelf} />
      {(changesKind || isMoved) && (
        <Callout compact intent="warning">
          This ends their sessions, and revokes their API tokens{changesKind && ' and links'}.
        </Callout>
      )}
    </FormDialog>
  );
}
