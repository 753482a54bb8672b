import { text } from 'node:stream/consumers';
import { addClient } from '#portal/auth/client-administration.ts';
import { findClientByName } from '#portal/auth/clients.ts';
import { hashPassword } from '#portal/auth/passwords.ts';
import { addUser, showUser } from '#portal/auth/user-administration.ts';
import { LOCAL_OWNER } from '#portal/store/scope.ts';
import { parseInput } from '#shared/api-error.ts';
import { newClientSchema, newUserSchema } from '#shared/api/administration.ts';
import { newPasswordSchema } from '#shared/api/auth.ts';
import type { Role } from '#shared/permissions.ts';
import { withLocalDatabase } from './local-database.ts';
import type { CommonOptions } from './local-portal.ts';
import { printJson, printLine } from './output.ts';

export interface UserFlags {
  role: Role;
  client: string;
  passwordStdin?: boolean;
  force2fa?: boolean;
}

export async function addUserCommand(
  email: string,
  flags: CommonOptions & UserFlags,
): Promise<void> {
  const given = { email, role: flags.role, force_2fa: flags.force2fa };
  const details = parseInput(newUserSchema.omit({ client_id: true }), given);
  const newClient = parseInput(newClientSchema, { name: flags.client });
  const passwordHash = await readPasswordHash(flags);

  const user = await withLocalDatabase(flags, (db) => {
    const owner = { stores: { db, principal: LOCAL_OWNER } };
    return db.write(() => {
      const client = findClientByName(db, newClient.name) ?? addClient(owner, newClient);
      return showUser(addUser(owner, { ...details, client_id: client.id }, passwordHash));
    });
  });
  if (flags.json) printJson(user);
  else printLine(`Added ${user.email} (user ${user.id}) to ${user.client.name} as ${user.role}`);
}

async function readPasswordHash({ passwordStdin, role }: UserFlags): Promise<string | null> {
  if (!passwordStdin && role === 'ROLE_CLIENT_SERVICE') return null;
  if (!passwordStdin) throw new Error('Pipe the password in, and add --password-stdin.');
  const password = (await text(process.stdin)).replace(/\r?\n$/, '');
  return hashPassword(parseInput(newPasswordSchema, password));
}
