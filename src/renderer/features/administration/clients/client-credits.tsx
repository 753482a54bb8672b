import { Button } from '@blueprintjs/core';
import { zodResolver } from '@hookform/resolvers/zod';
import { useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { z } from 'zod';
import { grantCredits } from '#renderer/api/administration.ts';
import { CreditLedger } from '#renderer/entities/credit-ledger.tsx';
import { FormDialog } from '#renderer/ui/form-dialog.tsx';
import { TableToolbar } from '#renderer/ui/paged-table.tsx';
import { useSubmission } from '#renderer/ui/submission.ts';
import { TextField } from '#renderer/ui/text-field.tsx';
import type { ListedClient } from '#shared/api/administration.ts';
import { countOf } from '#shared/words.ts';
import { wholeNumberText } from '../whole-number.ts';

const schema = z.object({
  amount: wholeNumberText(-1_000_000, 1_000_000).refine(
    (text) => Number(text) !== 0,
    'Give an amount other than 0',
  ),
  note: z.string().trim().min(1, 'Give a reason'),
});

export function ClientCredits({ client }: { client: ListedClient }): ReactElement {
  const [isGranting, setGranting] = useState(false);
  const { metered, available } = client.quoins;
  return (
    <>
      <TableToolbar>
        <b>{metered ? `${countOf(available, 'credit')} available` : 'Not metered'}</b>
        <Button icon="plus" text="Grant credits…" onClick={() => setGranting(true)} />
      </TableToolbar>
      <CreditLedger clientId={client.id} />
      {isGranting && <GrantDialog client={client} onClose={() => setGranting(false)} />}
    </>
  );
}

function GrantDialog(props: { client: ListedClient; onClose: () => void }): ReactElement {
  const { client, onClose } = props;
  const form = useForm({ resolver: zodResolver(schema), defaultValues: { amount: '', note: '' } });
  const sending = useSubmission(form, {
    send: ({ amount, note }) =>
      grantCredits({ client_id: client.id, amount: Number(amount), note }),
    blame: { Conflict: 'amount' },
    onSent: onClose,
  });
  return (
    <FormDialog
      title={`Credits for ${client.name}`}
      submitText={Number(form.watch('amount')) < 0 ? 'Take back' : 'Grant'}
      sending={sending}
      onSubmit={sending.submit}
      onClose={onClose}
    >
      {!client.quoins.metered && (
        <p>Its requests are free now. From the first grant on, they always cost credits.</p>
      )}
      <TextField
        autoFocus
        control={form.control}
        name="amount"
        label="Amount"
        hint="A negative amount takes credits back"
      />
      <TextField
        control={form.control}
        name="note"
        label="Reason"
        hint="The client sees this in its ledger"
        maxLength={500}
      />
    </FormDialog>
  );
}
