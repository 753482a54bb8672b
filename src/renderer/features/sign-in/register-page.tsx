import { Button } from '@blueprintjs/core';
import { zodResolver } from '@hookform/resolvers/zod';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { Navigate } from 'react-router-dom';
import { z } from 'zod';
import { explain, RequestError } from '#renderer/api/client.ts';
import { invitationQuery, register } from '#renderer/api/sign-in.ts';
import { checkNewPassword, newPasswordFields } from '#renderer/entities/new-password.ts';
import { PasswordStrength } from '#renderer/entities/password-strength.tsx';
import { Loaded } from '#renderer/ui/load-states.tsx';
import { Problem } from '#renderer/ui/problem.tsx';
import { TextField } from '#renderer/ui/text-field.tsx';
import { useUrlState } from '#renderer/ui/url-state.ts';
import { personSchema, type Invitation } from '#shared/api/auth.ts';
import { explainInvitation } from './problems.ts';
import { BackToLogin, SignInCard } from './sign-in-card.tsx';
import styles from './sign-in.module.css';

const withoutPassword = personSchema
  .extend({ email: z.string(), client_name: z.string() })
  .extend(newPasswordFields.shape);
const withPassword = withoutPassword.superRefine(checkNewPassword);

const NO_TOKEN = new RequestError(404, 'NotFound', 'The link has no token.');
const FAILED = 'Sorry! There was an issue trying to complete your registration.';
const REGISTERED = { title: 'Registration complete', text: 'You can now log in.' };

export function RegisterPage(): ReactElement {
  const [token] = useUrlState('token');
  const query = useQuery({ ...invitationQuery(token), enabled: token !== '' });
  const error = token ? query.error : NO_TOKEN;
  const refusal = error && explainInvitation(error);
  return (
    <SignInCard isWide title="Complete your registration">
      {refusal ? (
        <Problem>{refusal}</Problem>
      ) : (
        <Loaded query={query}>
          {(invitation) => <RegistrationForm key={token} token={token} invitation={invitation} />}
        </Loaded>
      )}
      <BackToLogin />
    </SignInCard>
  );
}

function RegistrationForm(props: { token: string; invitation: Invitation }): ReactElement {
  const { external_auth: isExternal, client, ...person } = props.invitation;
  const { control, handleSubmit, watch } = useForm({
    resolver: zodResolver(isExternal ? withoutPassword : withPassword),
    defaultValues: { ...person, client_name: client, password: '', confirm_password: '' },
  });
  const registration = useMutation({
    mutationFn: ({ firstname, lastname, email, phone, password }: z.infer<typeof withPassword>) =>
      register(props.token, { firstname, lastname, email, phone, password: password || null }),
    gcTime: 0,
  });
  const { error, isSuccess, isPending } = registration;
  const submit = handleSubmit((values) => registration.mutate(values));
  if (isSuccess) {
    return <Navigate replace to="/login" state={{ username: person.email, modal: REGISTERED }} />;
  }
  return (
    <form noValidate onSubmit={(event) => void submit(event)}>
      <div className={styles.pair}>
        <TextField readOnly control={control} name="email" label="Email" />
        <TextField readOnly control={control} name="client_name" label="Organisation" />
        <TextField autoFocus control={control} name="firstname" label="First name" />
        <TextField control={control} name="lastname" label="Last name" />
      </div>
      <TextField control={control} name="phone" label="Phone (optional)" type="tel" />
      {isExternal ? (
        <p>Your organisation uses single sign-on, so you need no password here.</p>
      ) : (
        <>
          <div className={styles.pair}>
            <TextField control={control} name="password" label="Password" type="password" />
            <TextField
              control={control}
              name="confirm_password"
              label="Confirm password"
              type="password"
            />
          </div>
          <PasswordStrength password={watch('password')} />
        </>
      )}
      <Problem>{error && `${FAILED} ${explainInvitation(error) ?? explain(error)}`}</Problem>
      <Button
        fill
        type="submit"
        intent="primary"
        text="Complete registration"
        loading={isPending}
      />
    </form>
  );
}
