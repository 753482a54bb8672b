import { Button } from '@blueprintjs/core';
import { zodResolver } from '@hookform/resolvers/zod';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { Link } from 'react-router-dom';
import { z } from 'zod';
import { accountQuery } from '#renderer/api/account.ts';
import { hasCode } from '#renderer/api/client.ts';
import { queryClient } from '#renderer/api/query-client.ts';
import { logIn } from '#renderer/api/sign-in.ts';
import { Problem } from '#renderer/ui/problem.tsx';
import { TextField } from '#renderer/ui/text-field.tsx';
import { loginRequestSchema, twoFactorActivationRequestSchema } from '#shared/api/auth.ts';
import type { LoginRequest } from '#shared/api/auth.ts';
import type { LoginStep } from './login-step.ts';
import { explainLogin, TECHNICAL_PROBLEM } from './problems.ts';
import styles from './sign-in.module.css';

const withoutCode = loginRequestSchema
  .pick({ username: true, password: true })
  .extend({ code: z.string() });
const withCode = withoutCode.extend(twoFactorActivationRequestSchema.shape);

async function signIn(request: LoginRequest): Promise<void> {
  await logIn(request);
  // The main process announces a sign-in, and the refetch that follows would cancel this one.
  await queryClient.refetchQueries(accountQuery);
  const state = queryClient.getQueryState(accountQuery.queryKey);
  if (state?.error && state.fetchStatus === 'idle') throw new Error(TECHNICAL_PROBLEM);
}

export function PasswordStep(props: LoginStep & { needsCode: boolean }): ReactElement {
  const [needsCode, setNeedsCode] = useState(props.needsCode);
  const { control, handleSubmit, watch } = useForm({
    resolver: zodResolver(needsCode ? withCode : withoutCode),
    defaultValues: { username: props.username, password: '', code: '' },
  });
  const login = useMutation({
    mutationFn: signIn,
    // The password is among its variables.
    gcTime: 0,
    // The username may have been changed since the precheck.
    onError: (error) => hasCode(error, 'CodeRequired') && setNeedsCode(true),
  });
  const submit = handleSubmit(({ code, ...credentials }) =>
    login.mutate({ ...credentials, code: code || undefined, remember_me: props.rememberMe }),
  );
  const isFirstAskForCode = hasCode(login.error, 'CodeRequired') && !login.variables?.code;

  return (
    <form noValidate onSubmit={(event) => void submit(event)}>
      <TextField control={control} name="username" label="Username" />
      <TextField autoFocus control={control} name="password" label="Password" type="password" />
      {needsCode && (
        <TextField
          autoFocus={!props.needsCode}
          control={control}
          name="code"
          label="Code"
          hint="The six digits from your authenticator app, or a recovery code"
        />
      )}
      {props.remember}
      <Problem>{login.error && !isFirstAskForCode && explainLogin(login.error)}</Problem>
      <Button fill type="submit" intent="primary" text="Log in" loading={login.isPending} />
      <div className={styles.aside}>
        <Button variant="minimal" icon="arrow-left" text="Back" onClick={props.onBack} />
        <Link to="/forgotpassword" state={{ username: watch('username') }}>
          Forgot your password?
        </Link>
      </div>
    </form>
  );
}
