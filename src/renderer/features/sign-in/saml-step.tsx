import { Button, Spinner } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { askDesktop } from '#renderer/api/desktop.ts';
import { Problem } from '#renderer/ui/problem.tsx';
import { TextField } from '#renderer/ui/text-field.tsx';
import { showError } from '#renderer/ui/toasts.ts';
import type { LoginStep } from './login-step.ts';
import styles from './sign-in.module.css';

const COUNTDOWN_SECONDS = 5;

export function SamlStep({ username, rememberMe, remember, onBack }: LoginStep): ReactElement {
  const start = useMutation({
    mutationFn: () => askDesktop('saml:start', { username, rememberMe }),
  });
  const cancel = (): void => {
    askDesktop('saml:cancel', undefined).catch(showError);
    onBack();
  };
  return (
    <>
      {start.isIdle && <Countdown onEnd={() => start.mutate()} />}
      {start.isIdle && remember}
      {(start.isPending || start.isSuccess) && <WaitForBrowser />}
      <Problem>{start.error?.message}</Problem>
      <div className={styles.aside}>
        <Button autoFocus text="Cancel" onClick={cancel} />
        <Button
          intent={start.isSuccess ? 'none' : 'primary'}
          icon="share"
          text={start.isIdle ? 'Open the browser now' : 'Open the browser again'}
          loading={start.isPending}
          onClick={() => start.mutate()}
        />
      </div>
    </>
  );
}

function Countdown({ onEnd }: { onEnd: () => void }): ReactElement {
  const [seconds, setSeconds] = useState(COUNTDOWN_SECONDS);
  const tick = useEffectEvent(() => (seconds > 1 ? setSeconds(seconds - 1) : onEnd()));
  useEffect(() => {
    const timer = setInterval(() => tick(), 1000);
    return () => clearInterval(timer);
  }, []);
  return (
    <p role="timer">
      Your organisation uses single sign-on. Your browser opens in <b>{seconds}</b>{' '}
      {seconds === 1 ? 'second' : 'seconds'}.
    </p>
  );
}

/** Not every computer lets a browser open the app, so the link can be pasted instead. */
function WaitForBrowser(): ReactElement {
  const { control, handleSubmit } = useForm({ defaultValues: { link: '' } });
  const finish = useMutation({ mutationFn: (link: string) => askDesktop('saml:finish', link) });
  const submit = handleSubmit(({ link }) => link.trim() && finish.mutate(link));
  return (
    <form noValidate onSubmit={(event) => void submit(event)}>
      <div className={styles.waiting}>
        <Spinner size={20} aria-label="Waiting" />
        Waiting for you to sign in with your browser.
      </div>
      <TextField
        control={control}
        name="link"
        label="If it does not bring you back, paste its link here"
        placeholder="watchfloor://saml?code=…"
        rightElement={
          <Button type="submit" variant="minimal" text="Continue" loading={finish.isPending} />
        }
      />
      <Problem>{finish.error?.message}</Problem>
    </form>
  );
}
