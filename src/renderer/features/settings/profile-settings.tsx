import { zodResolver } from '@hookform/resolvers/zod';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { useAccount } from '#renderer/api/account.ts';
import { changeOwnAccount, ownAccountQuery } from '#renderer/api/own-account.ts';
import { ROLE_WORDS } from '#renderer/entities/role-words.ts';
import { Fact, Facts, Section } from '#renderer/ui/layout.tsx';
import { Loaded } from '#renderer/ui/load-states.tsx';
import { FieldPair, PageForm } from '#renderer/ui/page-form.tsx';
import { useSubmission } from '#renderer/ui/submission.ts';
import { TextField } from '#renderer/ui/text-field.tsx';
import { showSuccess } from '#renderer/ui/toasts.ts';
import { personSchema, type OwnAccount } from '#shared/api/auth.ts';

export function ProfileSettings(): ReactElement {
  const { sub, role, client } = useAccount();
  return (
    <>
      <Loaded query={useQuery(ownAccountQuery)}>
        {(account) => <ProfileForm account={account} />}
      </Loaded>
      <Section title="Set by your administrator">
        <Facts>
          <Fact label="E-mail address">{sub}</Fact>
          <Fact label="Client">{client.name}</Fact>
          <Fact label="Role">{ROLE_WORDS[role].name}</Fact>
        </Facts>
      </Section>
    </>
  );
}

function ProfileForm({ account }: { account: OwnAccount }): ReactElement {
  const { firstname, lastname, phone } = account;
  const form = useForm({
    resolver: zodResolver(personSchema),
    values: { firstname, lastname, phone },
    resetOptions: { keepDirtyValues: true },
  });
  const sending = useSubmission(form, {
    send: changeOwnAccount,
    onSent: () => showSuccess('Profile saved'),
  });
  const { control } = form;
  return (
    <PageForm submitText="Save" sending={sending}>
      <FieldPair>
        <TextField control={control} name="firstname" label="First name" maxLength={100} />
        <TextField control={control} name="lastname" label="Last name" maxLength={100} />
      </FieldPair>
      <TextField
        control={control}
        name="phone"
        label="Phone (optional)"
        type="tel"
        maxLength={50}
      />
    </PageForm>
  );
}
