import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { z } from 'zod';
import { addClient, changeClient } from '#renderer/api/administration.ts';
import { FormDialog } from '#renderer/ui/form-dialog.tsx';
import { SelectField } from '#renderer/ui/select-field.tsx';
import { useSubmission } from '#renderer/ui/submission.ts';
import { TextField } from '#renderer/ui/text-field.tsx';
import { newClientSchema, type ListedClient } from '#shared/api/administration.ts';
import { asOption, useClients } from '../client-choices.tsx';

const schema = z.object({ name: newClientSchema.shape.name, parent: z.string() });

interface Props {
  /** Without one, a client is added. */
  client?: ListedClient;
  onSaved: (client: ListedClient) => void;
  onClose: () => void;
}

export function ClientDialog({ client, onSaved, onClose }: Props): ReactElement {
  const clients = useClients();
  const providers = clients.filter((other) => other.parent_id === null && other.id !== client?.id);
  const isProvider = clients.some((other) => other.parent_id === client?.id);
  const form = useForm({
    resolver: zodResolver(schema),
    defaultValues: { name: client?.name ?? '', parent: String(client?.parent_id ?? '') },
  });
  const sending = useSubmission(form, {
    send: ({ name, parent }) => {
      const details = { name, parent_id: parent ? Number(parent) : null };
      return client ? changeClient(client.id, details) : addClient(details);
    },
    blame: { Conflict: 'name' },
    onSent: onSaved,
  });
  return (
    <FormDialog
      title={client ? `Edit ${client.name}` : 'Add a client'}
      submitText={client ? 'Save' : 'Add'}
      sending={sending}
      onSubmit={sending.submit}
      onClose={onClose}
    >
      <TextField autoFocus control={form.control} name="name" label="Name" maxLength={100} />
      <SelectField
        control={form.control}
        name="parent"
        label="Sub-client of"
        options={[{ value: '', label: 'No one' }, ...providers.map(asOption)]}
        disabled={isProvider}
        hint={
          isProvider
            ? 'It has sub-clients of its own, so it cannot be one'
            : "A provider's users see its sub-clients' data, and send requests as them"
        }
      />
    </FormDialog>
  );
}
