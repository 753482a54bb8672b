import { Button, Checkbox } from '@blueprintjs/core';
import { zodResolver } from '@hookform/resolvers/zod';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { explain } from '#renderer/api/client.ts';
import { precheck } from '#renderer/api/sign-in.ts';
import { Problem } from '#renderer/ui/problem.tsx';
import { TextField } from '#renderer/ui/text-field.tsx';
import { precheckRequestSchema } from '#shared/api/auth.ts';
import { PasswordStep } from './password-step.tsx';
import { SamlStep } from './saml-step.tsx';

const addressSchema = precheckRequestSchema.pick({ username: true });

/** From an e-mail address to a sign-in. Its caller learns of success from the account's query. */
export function LoginFlow(props: { username?: string; redirect?: string }): ReactElement {
  const [rememberMe, setRememberMe] = useState(true);
  const { control, handleSubmit } = useForm({
    resolver: zodResolver(addressSchema),
    defaultValues: { username: props.username ?? '' },
  });
  const check = useMutation({
    mutationFn: (username: string) => precheck(username, props.redirect),
  });
  const remember = (
    <Checkbox
      label="Remember me"
      checked={rememberMe}
      onChange={() => setRememberMe(!rememberMe)}
    />
  );

  if (check.isSuccess) {
    const step = { username: check.variables, rememberMe, remember, onBack: check.reset };
    if (check.data === 'SAML') return <SamlStep {...step} />;
    return <PasswordStep {...step} needsCode={check.data === '2FA'} />;
  }
  const submit = handleSubmit(({ username }) => check.mutate(username));
  return (
    <form noValidate onSubmit={(event) => void submit(event)}>
      <TextField autoFocus control={control} name="username" label="Email Address" />
      <Problem>{check.error && explain(check.error)}</Problem>
      <Button fill type="submit" intent="primary" text="Continue" loading={check.isPending} />
    </form>
  );
}
