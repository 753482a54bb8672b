import { Button } from '@blueprintjs/core';
import { zodResolver } from '@hookform/resolvers/zod';
import { useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { z } from 'zod';
import { askDesktop } from '#renderer/api/desktop.ts';
import { FormDialog } from '#renderer/ui/form-dialog.tsx';
import { useSubmission } from '#renderer/ui/submission.ts';
import { TextField } from '#renderer/ui/text-field.tsx';
import { newPassphraseSchema, type BackupResult } from '#shared/backup.ts';
import { PASSWORD_LENGTH } from '#shared/password-rule.ts';

const formSchema = z
  .object({
    passphrase: z
      .string()
      .transform((text) => text || undefined)
      .pipe(newPassphraseSchema.optional()),
    again: z.string(),
  })
  .refine(({ passphrase = '', again }) => passphrase === again, {
    path: ['again'],
    message: 'The two do not match.',
  });

interface Props {
  onSaved: (result: BackupResult) => void;
}

export function BackUpButton({ onSaved }: Props): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon="floppy-disk" text="Back up…" onClick={() => setOpen(true)} />
      {isOpen && <BackUpDialog onSaved={onSaved} onClose={() => setOpen(false)} />}
    </>
  );
}

function BackUpDialog({ onSaved, onClose }: Props & { onClose: () => void }): ReactElement {
  const form = useForm<z.input<typeof formSchema>>({
    resolver: zodResolver(formSchema, undefined, { raw: true }),
    defaultValues: { passphrase: '', again: '' },
  });
  const sending = useSubmission(form, {
    send: ({ passphrase }) => askDesktop('backup:save', passphrase || undefined),
    onSent: (result) => {
      if (!result) return;
      onSaved(result);
      onClose();
    },
  });
  return (
    <FormDialog
      title="Back up this workspace"
      submitText="Save backup…"
      sending={sending}
      onSubmit={sending.submit}
      onClose={onClose}
    >
      <p>
        With a passphrase, the backup opens on any computer. Without one it is protected as the
        workspace is, so if the workspace's key is lost, the backup is too.
      </p>
      <TextField
        autoFocus
        control={form.control}
        name="passphrase"
        label="Passphrase"
        type="password"
        hint={`Optional. At least ${PASSWORD_LENGTH.least} characters. It cannot be recovered.`}
      />
      <TextField control={form.control} name="again" label="Repeat it" type="password" />
    </FormDialog>
  );
}
