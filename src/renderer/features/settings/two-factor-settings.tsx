import { Button, Dialog, DialogBody, Tag } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { useAccount } from '#renderer/api/account.ts';
import { refreshAccount, renewRecoveryCodes, turnOffTwoFactor } from '#renderer/api/own-account.ts';
import { setUpTwoFactor } from '#renderer/api/sign-in.ts';
import { RecoveryCodes, TwoFactorSetupForm } from '#renderer/entities/two-factor-setup.tsx';
import { Muted, Row } from '#renderer/ui/layout.tsx';
import { ResultDialog } from '#renderer/ui/result-dialog.tsx';
import type { OwnAccount, TwoFactorSetup } from '#shared/api/auth.ts';
import { countOf } from '#shared/words.ts';
import { PasswordPrompt } from './password-prompt.tsx';

const TURN_ON = 'Turn on two-factor authentication';

type Step =
  | { name: 'turn-on' | 'turn-off' | 'renew' }
  | { name: 'scan'; setup: TwoFactorSetup }
  | { name: 'keep'; codes: string[] };

export function TwoFactorSettings({ account }: { account: OwnAccount }): ReactElement {
  const isRequired = useAccount().force_2fa;
  const [step, setStep] = useState<Step>();
  const opener = (name: 'turn-on' | 'turn-off' | 'renew') => () => setStep({ name });
  return (
    <>
      {account.auth_type === '2FA' ? (
        <>
          <p>
            <Tag minimal intent="success" icon="tick">
              On
            </Tag>{' '}
            You have {countOf(account.recovery_codes_left, 'recovery code')} left.
          </p>
          <Row>
            <Button text="New recovery codes…" onClick={opener('renew')} />
            {isRequired ? (
              <Muted>Your administrator requires 2FA, so it cannot be turned off.</Muted>
            ) : (
              <Button text="Turn off…" onClick={opener('turn-off')} />
            )}
          </Row>
        </>
      ) : (
        <>
          <p>
            <Tag minimal>Off</Tag> With it on, logging in also takes a code from an authenticator
            app.
          </p>
          <Button text="Turn on…" onClick={opener('turn-on')} />
        </>
      )}
      {step && <StepDialog step={step} onStep={setStep} />}
    </>
  );
}

function StepDialog(props: { step: Step; onStep: (next?: Step) => void }): ReactElement {
  const { step, onStep } = props;
  const close = (): void => onStep();
  const showCodes = (codes: string[]): void => {
    onStep({ name: 'keep', codes });
    void refreshAccount();
  };

  if (step.name === 'scan') {
    return (
      <Dialog isOpen title={TURN_ON} canOutsideClickClose={false} onClose={close}>
        <DialogBody>
          <TwoFactorSetupForm setup={step.setup} onActivated={showCodes} />
        </DialogBody>
      </Dialog>
    );
  }
  if (step.name === 'keep') {
    return (
      <ResultDialog title="Your recovery codes" onClose={close}>
        <RecoveryCodes codes={step.codes} />
      </ResultDialog>
    );
  }
  if (step.name === 'renew') {
    return (
      <PasswordPrompt
        title="New recovery codes"
        submitText="Replace codes"
        send={renewRecoveryCodes}
        onSent={showCodes}
        onClose={close}
      >
        The codes that you have now will stop working.
      </PasswordPrompt>
    );
  }
  if (step.name === 'turn-off') {
    return (
      <PasswordPrompt
        title="Turn off two-factor authentication"
        submitText="Turn off"
        send={turnOffTwoFactor}
        onSent={close}
        onClose={close}
      >
        Your password alone will log you in, and your recovery codes will be deleted.
      </PasswordPrompt>
    );
  }
  return (
    <PasswordPrompt
      title={TURN_ON}
      submitText="Continue"
      send={setUpTwoFactor}
      onSent={(setup) => onStep({ name: 'scan', setup })}
      onClose={close}
    >
      Have your authenticator app ready. Once 2FA is on, you are signed out everywhere else.
    </PasswordPrompt>
  );
}
