import { Button, Callout } from '@blueprintjs/core';
import { zodResolver } from '@hookform/resolvers/zod';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { useLocation } from 'react-router-dom';
import { explain } from '#renderer/api/client.ts';
import { askForReset, precheckInfoQuery } from '#renderer/api/sign-in.ts';
import { Problem } from '#renderer/ui/problem.tsx';
import { TextField } from '#renderer/ui/text-field.tsx';
import { forgotRequestSchema } from '#shared/api/auth.ts';
import { readLoginState } from './login-state.ts';
import { BackToLogin, SignInCard } from './sign-in-card.tsx';

export function ForgotPage(): ReactElement {
  const info = useQuery(precheckInfoQuery).data;
  return (
    <SignInCard title="Forgot your password?">
      {info?.sends_mail === false ? (
        <Callout intent="primary">
          This portal sends no e-mail. Ask an administrator for a reset link
          {info.support_email && ` at ${info.support_email}`}.
        </Callout>
      ) : (
        <ForgotForm />
      )}
      <BackToLogin />
    </SignInCard>
  );
}

function ForgotForm(): ReactElement {
  const { username = '' } = readLoginState(useLocation().state);
  const { control, handleSubmit } = useForm({
    resolver: zodResolver(forgotRequestSchema),
    defaultValues: { email: username },
  });
  const request = useMutation({ mutationFn: askForReset });
  const submit = handleSubmit(({ email }) => request.mutate(email));
  if (request.isSuccess) {
    return (
      <Callout intent="success" title="Check your inbox" role="status">
        If {request.variables} has an account, a link to reset its password is on the way. Please
        wait 15 minutes before contacting support.
      </Callout>
    );
  }
  return (
    <form noValidate onSubmit={(event) => void submit(event)}>
      <TextField autoFocus control={control} name="email" label="Email" />
      <Problem>{request.error && explain(request.error)}</Problem>
      <Button
        fill
        type="submit"
        intent="primary"
        text="Send reset link"
        loading={request.isPending}
      />
    </form>
  );
}
