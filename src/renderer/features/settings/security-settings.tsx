import { NonIdealState } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { ownAccountQuery } from '#renderer/api/own-account.ts';
import { Section } from '#renderer/ui/layout.tsx';
import { Loaded } from '#renderer/ui/load-states.tsx';
import { PasswordForm } from './password-form.tsx';
import { TwoFactorSettings } from './two-factor-settings.tsx';

export function SecuritySettings(): ReactElement {
  return (
    <Loaded query={useQuery(ownAccountQuery)}>
      {(account) =>
        account.auth_type === 'SAML' ? (
          <NonIdealState
            icon="key"
            title="You use single sign-on"
            description="Your organisation's identity provider looks after your password and second factor."
          />
        ) : (
          <>
            <Section title="Two-factor authentication">
              <TwoFactorSettings account={account} />
            </Section>
            <Section title="Password">
              <PasswordForm />
            </Section>
          </>
        )
      }
    </Loaded>
  );
}
