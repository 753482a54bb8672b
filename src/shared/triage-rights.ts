import type { Module, Role } from './permissions.ts';

interface User {
  roles: readonly Role[];
  modules: readonly Module[];
}

const ANALYSING_ROLES: readonly Role[] = ['ROLE_ANALYST', 'ROLE_ADMIN', 'ROLE_CLIENT_ANALYST'];

/**
 * Anyone can work an alert that they can see. Raising one, changing its priority and suppressing
 * decide what the whole team is told about, so those are for analysts.
 */
export function mayShapeAlerts({ roles }: User): boolean {
  return roles.some((role) => ANALYSING_ROLES.includes(role));
}

export function maySuppressPortalWide({ roles, modules }: User): boolean {
  return roles.includes('ROLE_ANALYST') && modules.includes('MODULE_ALERTS_MGMT');
}
