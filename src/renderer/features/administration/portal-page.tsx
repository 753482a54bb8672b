import { Button } from '@blueprintjs/core';
import { zodResolver } from '@hookform/resolvers/zod';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { z } from 'zod';
import { useAccount } from '#renderer/api/account.ts';
import { changePortalSettings, portalSettingsQuery } from '#renderer/api/administration.ts';
import { mailStatusQuery, sendTestLetter } from '#renderer/api/administration.ts';
import { Section } from '#renderer/ui/layout.tsx';
import { Loaded } from '#renderer/ui/load-states.tsx';
import { PageForm } from '#renderer/ui/page-form.tsx';
import { useSubmission } from '#renderer/ui/submission.ts';
import { TextField } from '#renderer/ui/text-field.tsx';
import { showError, showSuccess } from '#renderer/ui/toasts.ts';
import { portalSettingsSchema, type PortalSettings } from '#shared/api/account.ts';
import { wholeNumberText } from './whole-number.ts';

/** The portal's own rule for a field, in words that say what to type. */
function textOf(rule: z.ZodType, message: string): z.ZodString {
  return z
    .string()
    .trim()
    .refine((text) => rule.safeParse(text).success, message);
}

const rules = portalSettingsSchema.shape;
const schema = z.object({
  banner: textOf(rules.banner, 'A banner has at most 300 characters'),
  support_email: textOf(rules.support_email, 'It is not an e-mail address'),
  analyst_platform_url: textOf(
    rules.analyst_platform_url,
    'Give an address that starts with https://',
  ),
  low_credits: wholeNumberText(0, 1_000_000),
});

export function PortalPage(): ReactElement {
  return (
    <>
      <Loaded query={useQuery(portalSettingsQuery)}>
        {(settings) => <PortalForm settings={settings} />}
      </Loaded>
      <Section title="Mail">
        <MailStatus />
      </Section>
    </>
  );
}

function PortalForm({ settings }: { settings: PortalSettings }): ReactElement {
  const form = useForm({
    resolver: zodResolver(schema),
    values: { ...settings, low_credits: String(settings.low_credits) },
    resetOptions: { keepDirtyValues: true },
  });
  const sending = useSubmission(form, {
    send: (values) => changePortalSettings({ ...values, low_credits: Number(values.low_credits) }),
    onSent: () => showSuccess('Portal settings saved'),
  });
  const { control } = form;
  return (
    <PageForm submitText="Save" sending={sending}>
      <TextField
        control={control}
        name="banner"
        label="Banner"
        hint="Shown above every page, even before login. Leave it empty for none"
      />
      <TextField
        control={control}
        name="support_email"
        label="Support address"
        hint="Error pages tell users to write here"
      />
      <TextField
        control={control}
        name="analyst_platform_url"
        label="Analyst platform"
        hint="Where analysts' internal links lead"
      />
      <TextField
        control={control}
        name="low_credits"
        label="Low credits"
        hint="A client is warned when it has this many or fewer"
        inputMode="numeric"
      />
    </PageForm>
  );
}

function MailStatus(): ReactElement {
  const { sub } = useAccount();
  const test = useMutation({
    mutationFn: sendTestLetter,
    onSuccess: () => showSuccess(`A test was sent to ${sub}`),
    onError: showError,
  });
  return (
    <Loaded query={useQuery(mailStatusQuery)}>
      {({ server, from }) =>
        server ? (
          <>
            <p>
              Mail goes through <b>{server}</b>, from {from}.
            </p>
            <Button text="Send me a test" loading={test.isPending} onClick={() => test.mutate()} />
          </>
        ) : (
          <p>
            This portal sends no mail, so you copy invitations and reset links from Users. To send
            mail, start it with <code>WATCHFLOOR_SMTP_URL</code> set.
          </p>
        )
      }
    </Loaded>
  );
}
