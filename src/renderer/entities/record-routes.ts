export { requestRoute, takedownRoute } from '#shared/request-routes.ts';

export const ALERT_LIST_ROUTE = '/incidentmanagement';
export const VULNERABILITIES_ROUTE = '/vulnerabilities';
export const VULNERABILITY_ALERT_LIST_ROUTE = '/vulnerabilities/alert';
export const RANSOMWARE_ROUTE = '/analytics/ransomware';
export const REQUEST_LIST_ROUTE = '/servicerequests';
export const TAKEDOWN_LIST_ROUTE = '/incidentmanagement/takedown';

export function alertRoute({ id }: { id: number | string }): string {
  return `/incidentmanagement/alert/issue/${id}`;
}

export function signalRoute({ id }: { id: number | string }): string {
  return `/signal/${id}`;
}

export function assetRoute({ id }: { id: number }): string {
  return `/analytics/easm?asset=${id}`;
}

export function identityRoute({ name }: { name: string }): string {
  return `/identitypanel/entity/${encodeURIComponent(name.toWellFormed())}`;
}

export function affectedAssetsRoute({ id }: { id: number }): string {
  return `/analytics/easm?q=vulnerabilities.id:${id}`;
}
