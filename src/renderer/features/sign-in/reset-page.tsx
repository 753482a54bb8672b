import { Button } from '@blueprintjs/core';
import { zodResolver } from '@hookform/resolvers/zod';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { Navigate } from 'react-router-dom';
import { explain, hasStatus } from '#renderer/api/client.ts';
import { resetPassword, resetTokenQuery } from '#renderer/api/sign-in.ts';
import { checkNewPassword, newPasswordFields } from '#renderer/entities/new-password.ts';
import { PasswordStrength } from '#renderer/entities/password-strength.tsx';
import { Loaded } from '#renderer/ui/load-states.tsx';
import { Problem } from '#renderer/ui/problem.tsx';
import { TextField } from '#renderer/ui/text-field.tsx';
import { useUrlState } from '#renderer/ui/url-state.ts';
import type { LoginState } from './login-state.ts';
import { BackToLogin, SignInCard } from './sign-in-card.tsx';

const INVALID_LINK: LoginState = {
  modal: {
    title: 'This link is not valid',
    text: 'It has expired, or has already been used. Choose "Forgot your password?" for a new one.',
  },
};
const CHANGED = { title: 'Password changed', text: 'Log in with your new password.' };
const REFUSED_TOKEN = [401, 403, 404];

export function ResetPage(): ReactElement {
  const [token] = useUrlState('token');
  const query = useQuery({ ...resetTokenQuery(token), enabled: token !== '' });
  if (!token || hasStatus(query.error, 400, ...REFUSED_TOKEN)) {
    return <Navigate replace to="/login" state={INVALID_LINK} />;
  }
  return (
    <SignInCard title="Reset your password">
      <Loaded query={query}>
        {({ email }) => <ResetForm key={token} token={token} email={email} />}
      </Loaded>
      <BackToLogin />
    </SignInCard>
  );
}

function ResetForm({ token, email }: { token: string; email: string }): ReactElement {
  const { control, handleSubmit, watch } = useForm({
    resolver: zodResolver(newPasswordFields.superRefine(checkNewPassword)),
    defaultValues: { password: '', confirm_password: '' },
  });
  const reset = useMutation({
    mutationFn: (password: string) => resetPassword(token, password),
    gcTime: 0,
  });
  const submit = handleSubmit(({ password }) => reset.mutate(password));
  if (reset.isSuccess) {
    return <Navigate replace to="/login" state={{ username: email, modal: CHANGED }} />;
  }
  if (hasStatus(reset.error, ...REFUSED_TOKEN)) {
    return <Navigate replace to="/login" state={INVALID_LINK} />;
  }
  return (
    <form noValidate onSubmit={(event) => void submit(event)}>
      <p>
        Choose a new password for <b>{email}</b>.
      </p>
      <TextField autoFocus control={control} name="password" label="New password" type="password" />
      <PasswordStrength password={watch('password')} />
      <TextField
        control={control}
        name="confirm_password"
        label="Confirm password"
        type="password"
      />
      <Problem>{reset.error && explain(reset.error)}</Problem>
      <Button fill type="submit" intent="primary" text="Reset password" loading={reset.isPending} />
    </form>
  );
}
