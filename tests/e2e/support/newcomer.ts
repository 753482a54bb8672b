import { PASSWORD, type ServedPortal } from '../../support/served-portal.ts';

export const ADMIN = 'admin@portal.example';
export const NEWCOMER = 'new@acme.example';

const tokenOf = (link: string) => /token=([\w-]+)/.exec(link)?.[1] ?? '';

/** Adds `ADMIN`, who invites `NEWCOMER`. `values` are what the route table's team rows need. */
export async function inviteNewcomer(portal: ServedPortal) {
  const { id, client } = await portal.addUser(ADMIN, 'ROLE_ADMIN', 'Portal');
  const admin = await portal.signIn(ADMIN);
  const newcomer = { email: NEWCOMER, role: 'ROLE_CLIENT_USER', client_id: client.id };
  const invited = await admin.call('POST', '/v0/admin/users', { ...newcomer, force_2fa: true });
  const reset = await admin.call('POST', `/v0/admin/users/${id}/reset`);
  const invitation = tokenOf(invited.invitation.link);
  const person = { firstname: 'New', lastname: 'User', password: PASSWORD };
  return {
    admin,
    values: { invitation, reset: tokenOf(reset.link), newcomer: NEWCOMER },
    register: () =>
      portal.visitor().call('PUT', `/auth/token/complete_registration/${invitation}`, person),
  };
}
