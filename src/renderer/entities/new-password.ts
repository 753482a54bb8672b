import { z } from 'zod';
import { isValidPassword } from '#shared/password-rule.ts';

export const newPasswordFields = z.object({ password: z.string(), confirm_password: z.string() });

export function checkNewPassword(
  { password, confirm_password: confirmation }: z.infer<typeof newPasswordFields>,
  context: z.RefinementCtx,
): void {
  const refuse = (field: string, message: string): void =>
    context.addIssue({ code: 'custom', path: [field], message });
  if (!isValidPassword(password)) refuse('password', 'Password is not valid');
  if (confirmation === '') refuse('confirm_password', 'Required');
  else if (confirmation !== password) refuse('confirm_password', "Passwords don't match");
}
