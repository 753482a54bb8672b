import { isPermitted, isWriter, type Module, type Role } from './permissions.ts';

interface User {
  roles: readonly Role[];
  modules: readonly Module[];
}

/**
 * Anyone can work an alert that they can see. Raising one, changing its priority and suppressing
 * decide what the whole team is told about, so those are for analysts.
 */
export function mayShapeAlerts({ roles }: User): boolean {
  return isWriter(roles);
}

export function maySuppressPortalWide(user: User): boolean {
  return isPermitted(user, 'alertsManagement');
}
