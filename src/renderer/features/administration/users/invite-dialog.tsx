import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { addUser } from '#renderer/api/administration.ts';
import { FormDialog } from '#renderer/ui/form-dialog.tsx';
import { useSubmission } from '#renderer/ui/submission.ts';
import { TextField } from '#renderer/ui/text-field.tsx';
import type { UserAction } from './user-action-dialog.tsx';
import { isService, UserFields, userFormSchema, type UserForm } from './user-fields.tsx';

interface Props {
  /** The client to offer first, or nothing. */
  clientId: string;
  /** A person's invitation is shown next, or a service user's tokens. */
  onNext: (action: UserAction) => void;
  onClose: () => void;
}

export function InviteDialog({ clientId, onNext, onClose }: Props): ReactElement {
  const form = useForm<UserForm>({
    resolver: zodResolver(userFormSchema),
    defaultValues: {
      email: '',
      firstname: '',
      lastname: '',
      role: 'ROLE_CLIENT_USER',
      client: clientId,
      force_2fa: false,
    },
  });
  const sending = useSubmission(form, {
    send: ({ client, ...user }) => addUser({ ...user, client_id: Number(client) }),
    blame: { Conflict: 'email', NotFound: 'client' },
    onSent: ({ invitation: delivery, ...user }) => {
      onClose();
      onNext(delivery ? { name: 'invited', user, delivery } : { name: 'tokens', user });
    },
  });
  return (
    <FormDialog
      title="Add a user"
      submitText={isService({ role: form.watch('role') }) ? 'Add' : 'Invite'}
      sending={sending}
      onSubmit={sending.submit}
      onClose={onClose}
    >
      <TextField autoFocus control={form.control} name="email" label="E-mail address" />
      <UserFields control={form.control} />
    </FormDialog>
  );
}
