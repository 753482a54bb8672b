import type { Account } from '#shared/api/account.ts';
import { balanceOf } from './credits.ts';
import { readPortalSettings } from './portal-settings.ts';
import { readProfile } from './profiles.ts';
import type { View } from './scope.ts';
import { sql } from './sql.ts';

export function readAccount(view: View): Account {
  const { db, principal } = view;
  const profile = readProfile(view);
  return {
    user_id: principal.userId,
    sub: principal.name,
    name: principal.name,
    role: principal.roles[0] ?? 'ROLE_CLIENT_USER',
    roles: [...principal.roles],
    modules: [...principal.modules],
    client: db.one(sql`SELECT id, name FROM clients WHERE id = ${principal.clientId}`),
    is_subclient: false,
    subclients: [],
    quoins: balanceOf(db, principal.clientId),
    relevant_industry_sectors: profile.industry_sectors,
    relevant_locations: profile.locations,
    relevant_technologies: profile.technologies,
    force_2fa: false,
    enabled_2fa: false,
    portal: { ...readPortalSettings(db), is_team: false },
  };
}

/** The people that an alert can be assigned to. */
export function readColleagues({ principal }: View): { id: number; name: string }[] {
  return [{ id: principal.userId, name: principal.name }];
}
