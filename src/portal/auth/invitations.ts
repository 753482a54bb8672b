import { ApiError, parseInput } from '#shared/api-error.ts';
import type { Delivery, ListedUser, NewUser } from '#shared/api/administration.ts';
import { newPasswordSchema, type Invitation, type RegistrationRequest } from '#shared/api/auth.ts';
import { DAY_MS } from '#shared/durations.ts';
import { aboutUser, audit } from './audit-log.ts';
import { invitationLetter, type Link } from './letters.ts';
import { deliver, issueLink } from './mailed-links.ts';
import { hashPassword } from './passwords.ts';
import { actingAs } from './sessions.ts';
import { markUsed, revokeTokens, unusedToken, type Token } from './tokens.ts';
import { addUser, showUser } from './user-administration.ts';
import { getUser, isService, statusOf, updateUser, type User } from './users.ts';
import { limited, write, type Caller } from './visit.ts';

const INVITATION_MS = 7 * DAY_MS;

export async function inviteNewUser(
  caller: Caller,
  details: NewUser,
): Promise<ListedUser & { invitation: Delivery | null }> {
  const { user, link } = await write(caller, () => {
    const added = addUser(caller, details, null);
    return { user: added, link: isService(added) ? null : newInvitation(caller, added) };
  });
  const invitation = link && (await deliver(caller, invitationLetter(user, link), link));
  return { ...showUser(user), invitation };
}

export async function inviteAgain(caller: Caller, id: string): Promise<Delivery> {
  const user = getUser(caller.stores.db, id);
  if (statusOf(user) !== 'invited') {
    throw new ApiError('Conflict', `${user.email} is ${statusOf(user)}, and needs no invitation.`);
  }
  const link = await write(caller, () => newInvitation(caller, user));
  return deliver(caller, invitationLetter(user, link), link);
}

export function readInvitation(caller: Caller, secret: string): Invitation {
  const { user } = invited(caller, secret);
  const { email, firstname, lastname, phone, client_name: client } = user;
  return { email, firstname, lastname, phone, client, external_auth: Boolean(user.uses_saml) };
}

export async function register(
  caller: Caller,
  secret: string,
  { email, password, firstname, lastname, phone }: RegistrationRequest,
): Promise<void> {
  const invitation = readInvitation(caller, secret);
  if (email !== undefined && email !== invitation.email) {
    throw new ApiError('ValidationError', `email: The invitation is for ${invitation.email}`);
  }
  const passwordHash = invitation.external_auth
    ? null
    : await hashPassword(parseInput(newPasswordSchema, password));

  await write(caller, (db) => {
    // Checked again under the lock, so that of two requests at once only one gets through.
    const { token, user } = invited(caller, secret);
    markUsed(db, token);
    const person = { firstname, lastname, phone: phone ?? '' };
    updateUser(db, user.id, { ...person, password_hash: passwordHash, registered: true });
    audit(actingAs(caller, user), 'registered', aboutUser(user));
  });
}

function newInvitation(caller: Caller, user: User): Link {
  const { db } = caller.stores;
  revokeTokens(db, user.id, ['invitation']);
  audit(caller, 'invitation_sent', aboutUser(user));
  return issueLink(db, 'invitation', user, INVITATION_MS);
}

function invited(caller: Caller, secret: string): { token: Token; user: User } {
  const { db } = caller.stores;
  const token = limited(caller, () => unusedToken(db, 'invitation', secret));
  return { token, user: getUser(db, token.user_id) };
}
