// What adding a user and editing one have in common.
import { Checkbox } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useController, useWatch, type Control } from 'react-hook-form';
import { z } from 'zod';
import { ROLE_WORDS } from '#renderer/entities/role-words.ts';
import { FieldPair } from '#renderer/ui/page-form.tsx';
import { SelectField } from '#renderer/ui/select-field.tsx';
import { TextField } from '#renderer/ui/text-field.tsx';
import { emailSchema } from '#shared/api/auth.ts';
import { ROLES, type Role } from '#shared/permissions.ts';
import { asOption, useClients } from '../client-choices.tsx';

export const userFormSchema = z.object({
  email: emailSchema,
  firstname: z.string(),
  lastname: z.string(),
  role: z.enum(ROLES),
  client: z.string().min(1, 'Choose a client'),
  force_2fa: z.boolean(),
});
export type UserForm = z.infer<typeof userFormSchema>;

const ROLE_OPTIONS = Object.entries(ROLE_WORDS).map(([value, { name }]) => ({
  value,
  label: name,
}));

export function isService({ role }: { role: Role }): boolean {
  return role === 'ROLE_CLIENT_SERVICE';
}

export function UserFields(props: { control: Control<UserForm>; isSelf?: boolean }): ReactElement {
  const { control, isSelf } = props;
  const clients = useClients();
  const [role, clientId] = useWatch({ control, name: ['role', 'client'] });
  const { field: forced } = useController({ control, name: 'force_2fa' });
  const usesSaml = clients.some(({ id, saml }) => String(id) === clientId && saml);
  return (
    <>
      <FieldPair>
        <TextField control={control} name="firstname" label="First name" maxLength={100} />
        <TextField control={control} name="lastname" label="Last name" maxLength={100} />
      </FieldPair>
      <SelectField
        control={control}
        name="client"
        label="Client"
        options={[{ value: '', label: 'Choose…', disabled: true }, ...clients.map(asOption)]}
        hint={usesSaml ? 'Its people log in with single sign-on' : undefined}
      />
      <SelectField
        control={control}
        name="role"
        label="Role"
        options={ROLE_OPTIONS}
        disabled={isSelf}
        hint={isSelf ? 'Only another administrator can change your role' : ROLE_WORDS[role].about}
      />
      {!usesSaml && !isService({ role }) && (
        <Checkbox
          label="Require two-factor authentication"
          checked={forced.value}
          onChange={forced.onChange}
        />
      )}
    </>
  );
}
