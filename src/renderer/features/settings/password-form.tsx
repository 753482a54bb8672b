import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { changePassword } from '#renderer/api/own-account.ts';
import { checkNewPassword, newPasswordFields } from '#renderer/entities/new-password.ts';
import { PasswordStrength } from '#renderer/entities/password-strength.tsx';
import { PageForm } from '#renderer/ui/page-form.tsx';
import { useSubmission } from '#renderer/ui/submission.ts';
import { TextField } from '#renderer/ui/text-field.tsx';
import { showSuccess } from '#renderer/ui/toasts.ts';
import { passwordProofSchema } from '#shared/api/auth.ts';

const schema = newPasswordFields
  .extend({ current: passwordProofSchema.shape.password })
  .superRefine(checkNewPassword);

const BLANK = { current: '', password: '', confirm_password: '' };

export function PasswordForm(): ReactElement {
  const form = useForm({ resolver: zodResolver(schema), defaultValues: BLANK });
  const sending = useSubmission(form, {
    send: ({ current, password }) => changePassword(current, password),
    blame: { Forbidden: 'current', ValidationError: 'password' },
    onSent: () => {
      form.reset(BLANK);
      showSuccess('Password changed. You are signed out everywhere else.');
    },
  });
  const secret = { control: form.control, type: 'password' };
  return (
    <PageForm submitText="Change password" sending={sending}>
      <TextField {...secret} name="current" label="Current password" />
      <TextField {...secret} name="password" label="New password" />
      <PasswordStrength password={form.watch('password')} />
      <TextField {...secret} name="confirm_password" label="Confirm password" />
    </PageForm>
  );
}
