import { Button, Dialog, DialogBody, Tag } from '@blueprintjs/core';
import { zodResolver } from '@hookform/resolvers/zod';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { issueToken, revokeToken, tokensQuery } from '#renderer/api/administration.ts';
import { Confirmation } from '#renderer/ui/confirmation.tsx';
import { CopyField } from '#renderer/ui/copy-field.tsx';
import { formatDay, formatTime } from '#renderer/ui/formats.ts';
import { Muted, Section } from '#renderer/ui/layout.tsx';
import { Loaded } from '#renderer/ui/load-states.tsx';
import { FieldPair, PageForm } from '#renderer/ui/page-form.tsx';
import { ResultDialog } from '#renderer/ui/result-dialog.tsx';
import { useSubmission } from '#renderer/ui/submission.ts';
import { Table, type Column } from '#renderer/ui/table.tsx';
import { TextField } from '#renderer/ui/text-field.tsx';
import { newApiTokenSchema, type ApiToken, type ListedUser } from '#shared/api/administration.ts';
import styles from '../administration.module.css';
import { wholeNumberText } from '../whole-number.ts';

const schema = newApiTokenSchema.extend({ days: wholeNumberText(1, 3650) });
const BLANK = { name: '', days: '365' };

const COLUMNS: Column<ApiToken>[] = [
  { heading: 'Token', cell: ({ name }) => name },
  { heading: 'Created', fit: 'short', cell: (token) => formatDay(token.created_at) },
  {
    heading: 'Expires',
    fit: 'short',
    cell: ({ expires_at: time }) =>
      Date.parse(time) > Date.now() ? formatDay(time) : <Tag minimal>Expired</Tag>,
  },
  {
    heading: 'Last used',
    fit: 'short',
    cell: ({ used_at: time }) => (time ? formatTime(time) : <Muted>Never</Muted>),
  },
  { heading: 'Actions', fit: 'end', cell: (token) => <Revoke token={token} /> },
];

export function TokensDialog(props: { user: ListedUser; onClose: () => void }): ReactElement {
  const { user, onClose } = props;
  const query = useQuery(tokensQuery(user.id));
  const [secret, setSecret] = useState<string>();
  if (secret) {
    return (
      <ResultDialog title="Your new API token" onClose={() => setSecret(undefined)}>
        <p>Copy it now: it is not shown again.</p>
        <CopyField label="API token" value={secret} hint="Send it as Authorization: Bearer" />
      </ResultDialog>
    );
  }
  return (
    <Dialog isOpen className={styles.wide} title={`API tokens of ${user.email}`} onClose={onClose}>
      <DialogBody>
        <Loaded query={query}>
          {({ data }) =>
            data.length > 0 ? (
              <Table label="API tokens" columns={COLUMNS} rows={data} />
            ) : (
              <Muted>It has no tokens, so it cannot call the API.</Muted>
            )
          }
        </Loaded>
        <Section title="New token">
          <NewToken userId={user.id} onIssued={setSecret} />
        </Section>
      </DialogBody>
    </Dialog>
  );
}

function NewToken(props: { userId: number; onIssued: (secret: string) => void }): ReactElement {
  const form = useForm({ resolver: zodResolver(schema), defaultValues: BLANK });
  const sending = useSubmission(form, {
    send: ({ name, days }) => issueToken(props.userId, name, Number(days)),
    onSent: ({ token }) => props.onIssued(token),
  });
  const { control } = form;
  return (
    <PageForm submitText="Create token" sending={sending}>
      <FieldPair>
        <TextField autoFocus control={control} name="name" label="Used by" maxLength={100} />
        <TextField control={control} name="days" label="Days it lasts" inputMode="numeric" />
      </FieldPair>
    </PageForm>
  );
}

function Revoke({ token }: { token: ApiToken }): ReactElement {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button
        size="small"
        text="Revoke…"
        aria-label={`Revoke ${token.name}`}
        onClick={() => setAsking(true)}
      />
      {isAsking && (
        <Confirmation
          verb="Revoke"
          act={() => revokeToken(token.id)}
          onClose={() => setAsking(false)}
        >
          Revoke <b>{token.name}</b>? Whatever uses it is refused from now on.
        </Confirmation>
      )}
    </>
  );
}
