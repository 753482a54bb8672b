import type { Account } from '#shared/api/account.ts';
import { ROLES, STAFF_ROLES } from '#shared/permissions.ts';
import { getClient, subclientsOf } from '../auth/clients.ts';
import { canSignIn, findUser, nameOf, usersWhere } from '../auth/users.ts';
import { balanceOf } from './credits.ts';
import { readPortalSettings } from './portal-settings.ts';
import { readProfile } from './profiles.ts';
import type { View } from './scope.ts';
import { listOf, sql } from './sql.ts';

const WIDEST_FIRST = [...STAFF_ROLES, ...ROLES];

export function readAccount(view: View): Account {
  const { db, principal } = view;
  const profile = readProfile(view);
  const client = getClient(db, principal.clientId);
  // The owner of a workspace on this computer has no account.
  const user = findUser(db, principal.userId);
  return {
    user_id: principal.userId,
    sub: user?.email ?? principal.name,
    name: principal.name,
    role: WIDEST_FIRST.find((role) => principal.roles.includes(role)) ?? 'ROLE_CLIENT_USER',
    roles: [...principal.roles],
    modules: [...principal.modules],
    client: { id: client.id, name: client.name },
    is_subclient: client.parent_id !== null,
    subclients: subclientsOf(db, client.id).filter(({ id }) => principal.clientIds.includes(id)),
    quoins: balanceOf(db, principal.clientId),
    relevant_industry_sectors: profile.industry_sectors,
    relevant_locations: profile.locations,
    relevant_technologies: profile.technologies,
    force_2fa: Boolean(user?.force_2fa && !user.uses_saml),
    enabled_2fa: Boolean(user?.totp_secret),
    portal: { ...readPortalSettings(db), is_team: user !== undefined },
  };
}

/** The people that an alert can be assigned to. */
export function readColleagues({ db, principal }: View): { id: number; name: string }[] {
  const others = usersWhere(
    db,
    sql`u.id <> ${principal.userId} AND u.client_id IN ${listOf(principal.clientIds)}
      ORDER BY u.firstname, u.lastname, u.email`,
  );
  const colleagues = others.filter(canSignIn).map((user) => ({ id: user.id, name: nameOf(user) }));
  return [{ id: principal.userId, name: principal.name }, ...colleagues];
}
