import { Switch } from '@blueprintjs/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { usePermission } from '#renderer/api/access.ts';
import { useAccount } from '#renderer/api/account.ts';
import { changeOwnAccount, ownAccountQuery } from '#renderer/api/own-account.ts';
import { Muted, Section } from '#renderer/ui/layout.tsx';
import { Loaded } from '#renderer/ui/load-states.tsx';
import { showError } from '#renderer/ui/toasts.ts';
import { ThresholdChoice } from './threshold-choice.tsx';

export function NotificationSettings(): ReactElement {
  const { portal } = useAccount();
  return (
    <>
      <Section title="On this computer">
        {usePermission('notifications') ? (
          <>
            <p>Which of this workspace's new alerts the system announces.</p>
            <ThresholdChoice />
          </>
        ) : (
          <p>Announcing new alerts needs the notifications module. Ask your administrator.</p>
        )}
      </Section>
      {portal.is_team && (
        <Section title="By e-mail">
          <ReplyMail />
        </Section>
      )}
    </>
  );
}

function ReplyMail(): ReactElement {
  const change = useMutation({
    mutationFn: (isOn: boolean) => changeOwnAccount({ notifications: { email_on_reply: isOn } }),
    onError: showError,
  });
  return (
    <Loaded query={useQuery(ownAccountQuery)}>
      {({ notifications, sends_mail: sendsMail, email }) => (
        <>
          <Switch
            label="When someone replies to my request"
            checked={change.isPending ? change.variables : notifications.email_on_reply}
            onChange={({ currentTarget }) => change.mutate(currentTarget.checked)}
          />
          <Muted>
            {sendsMail
              ? `Mail goes to ${email}.`
              : 'This portal sends no mail yet, so replies show only in the app.'}
          </Muted>
        </>
      )}
    </Loaded>
  );
}
