import { Callout, TextArea } from '@blueprintjs/core';
import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactElement } from 'react';
import { useController, useForm } from 'react-hook-form';
import { useAccount } from '#renderer/api/account.ts';
import { changeClient } from '#renderer/api/administration.ts';
import { Field } from '#renderer/entities/request-form/field.tsx';
import { FormDialog } from '#renderer/ui/form-dialog.tsx';
import { useSubmission } from '#renderer/ui/submission.ts';
import { TextField } from '#renderer/ui/text-field.tsx';
import { samlSettingsSchema, type ListedClient } from '#shared/api/administration.ts';
import styles from '../administration.module.css';

export function SamlDialog(props: { client: ListedClient; onClose: () => void }): ReactElement {
  const { client, onClose } = props;
  const isOwn = useAccount().client.id === client.id;
  const form = useForm({
    resolver: zodResolver(samlSettingsSchema),
    defaultValues: client.saml ?? { entry_point: '', issuer: '', certificate: '' },
  });
  const sending = useSubmission(form, {
    send: (saml) => changeClient(client.id, { saml }),
    blame: { ValidationError: 'certificate' },
    onSent: onClose,
  });
  const { control } = form;
  const { field, fieldState } = useController({ control, name: 'certificate' });
  const { ref, ...certificate } = field;
  return (
    <FormDialog
      title={`Single sign-on for ${client.name}`}
      submitText={client.saml ? 'Save' : 'Turn on'}
      sending={sending}
      onSubmit={sending.submit}
      onClose={onClose}
    >
      <TextField autoFocus control={control} name="entry_point" label="Sign-in URL" />
      <TextField control={control} name="issuer" label="Provider's entity ID" maxLength={1024} />
      <Field
        label="Signing certificate"
        hint="As PEM. While one replaces another, paste both"
        fault={fieldState.error?.message}
      >
        {(labelled) => (
          <TextArea
            fill
            rows={5}
            className={styles.certificate}
            inputRef={ref}
            {...labelled}
            {...certificate}
          />
        )}
      </Field>
      <Callout compact intent="warning">
        Its users can then log in only through this provider.
        {!client.saml && ' The others who are signed in must sign in again.'}
        {isOwn && ' That includes you: see that it works elsewhere before you sign out here.'}
      </Callout>
    </FormDialog>
  );
}
