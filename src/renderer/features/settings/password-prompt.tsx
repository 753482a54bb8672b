import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactElement, ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { FormDialog } from '#renderer/ui/form-dialog.tsx';
import { useSubmission } from '#renderer/ui/submission.ts';
import { TextField } from '#renderer/ui/text-field.tsx';
import { passwordProofSchema } from '#shared/api/auth.ts';

interface Props<Reply> {
  title: string;
  submitText: string;
  send: (password: string) => Promise<Reply>;
  onSent: (reply: Reply) => void;
  onClose: () => void;
  /** What will happen. */
  children: ReactNode;
}

/** Asks for the password again, so that an unattended screen cannot change how one signs in. */
export function PasswordPrompt<Reply>(props: Props<Reply>): ReactElement {
  const { send, onSent, children, ...dialog } = props;
  const form = useForm({
    resolver: zodResolver(passwordProofSchema),
    defaultValues: { password: '' },
  });
  const sending = useSubmission(form, {
    send: ({ password }) => send(password),
    blame: { Forbidden: 'password' },
    onSent,
  });
  return (
    <FormDialog {...dialog} sending={sending} onSubmit={sending.submit}>
      <p>{children}</p>
      <TextField
        autoFocus
        control={form.control}
        name="password"
        label="Password"
        type="password"
      />
    </FormDialog>
  );
}
