import { Button } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { askDesktop } from '#renderer/api/desktop.ts';
import { FormDialog } from '#renderer/ui/form-dialog.tsx';
import { useSubmission } from '#renderer/ui/submission.ts';
import { TextField } from '#renderer/ui/text-field.tsx';
import { showError } from '#renderer/ui/toasts.ts';

export function RestoreButton(): ReactElement {
  const [fileName, setFileName] = useState<string | null>(null);
  const choose = (): void =>
    void askDesktop('backup:choose', undefined).then(setFileName, showError);
  return (
    <>
      <Button icon="history" text="Restore a backup…" onClick={choose} />
      {fileName && <RestoreDialog fileName={fileName} onClose={() => setFileName(null)} />}
    </>
  );
}

function RestoreDialog(props: { fileName: string; onClose: () => void }): ReactElement {
  const { fileName, onClose } = props;
  const form = useForm({ defaultValues: { passphrase: '' } });
  const sending = useSubmission(form, {
    send: ({ passphrase }) => askDesktop('backup:restore', passphrase || undefined),
    onSent: onClose,
  });
  return (
    <FormDialog
      title="Restore a backup"
      submitText="Restore"
      sending={sending}
      onSubmit={sending.submit}
      onClose={onClose}
    >
      <p>
        <b>{fileName}</b> is checked, and then takes this workspace's place. What is here now is set
        aside, not deleted.
      </p>
      <TextField
        autoFocus
        control={form.control}
        name="passphrase"
        label="Passphrase"
        type="password"
        hint="Leave it empty if the backup has none."
      />
    </FormDialog>
  );
}
