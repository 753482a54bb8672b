import { Button } from '@blueprintjs/core';
import { zodResolver } from '@hookform/resolvers/zod';
import { useMutation } from '@tanstack/react-query';
import { QRCodeSVG } from 'qrcode.react';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { hasStatus } from '#renderer/api/client.ts';
import { askDesktop } from '#renderer/api/desktop.ts';
import { activateTwoFactor } from '#renderer/api/sign-in.ts';
import { copyText } from '#renderer/ui/copy-text.ts';
import { Row } from '#renderer/ui/layout.tsx';
import { Problem } from '#renderer/ui/problem.tsx';
import { TextField } from '#renderer/ui/text-field.tsx';
import { showError } from '#renderer/ui/toasts.ts';
import { twoFactorActivationRequestSchema, type TwoFactorSetup } from '#shared/api/auth.ts';
import styles from './credentials.module.css';

export const ACTIVATION_FAILED =
  'We could not activate two-factor authentication. Please try again later, and contact support if it keeps failing.';

interface Props {
  setup: TwoFactorSetup;
  onActivated: (recoveryCodes: string[]) => void;
}

/** Hands the secret to an authenticator app, and turns 2FA on once the app shows that it has it. */
export function TwoFactorSetupForm({ setup, onActivated }: Props): ReactElement {
  const { control, handleSubmit } = useForm({
    resolver: zodResolver(twoFactorActivationRequestSchema),
    defaultValues: { code: '' },
  });
  const activation = useMutation({
    mutationFn: activateTwoFactor,
    onSuccess: ({ recovery_codes: codes }) => onActivated(codes),
  });
  const { error } = activation;
  return (
    <form
      noValidate
      onSubmit={(event) => void handleSubmit(({ code }) => activation.mutate(code))(event)}
    >
      <div className={styles.setup}>
        <QRCodeSVG value={setup.uri} size={160} marginSize={4} title="QR code" />
        <div>
          <p>Scan this with your authenticator app, or type in its key:</p>
          <code aria-label="Key">{setup.secret.match(/.{1,4}/g)?.join(' ')}</code>
        </div>
      </div>
      <TextField
        autoFocus
        control={control}
        name="code"
        label="Code"
        hint="The six digits that the app shows now"
        inputMode="numeric"
      />
      <Problem>{error && (hasStatus(error, 400) ? error.message : ACTIVATION_FAILED)}</Problem>
      <Button fill type="submit" intent="primary" text="Activate" loading={activation.isPending} />
    </form>
  );
}

export function RecoveryCodes({ codes }: { codes: string[] }): ReactElement {
  const text = `${codes.join('\n')}\n`;
  const copy = (): void => copyText(text, 'Codes copied');
  const save = (): void =>
    void askDesktop('desktop:save-text', { fileName: 'watchfloor-recovery-codes.txt', text }).catch(
      showError,
    );
  return (
    <div>
      <p>
        Keep these recovery codes somewhere safe. Each logs you in once without your authenticator
        app, and they are not shown again.
      </p>
      <ul className={styles.codes} aria-label="Recovery codes">
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <Row>
        <Button icon="duplicate" text="Copy" onClick={copy} />
        <Button icon="floppy-disk" text="Save…" onClick={save} />
      </Row>
    </div>
  );
}
