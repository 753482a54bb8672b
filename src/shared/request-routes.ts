// The pages of requests, which the portal's e-mails also lead to.
import { kindOf } from './request-kinds.ts';

export function takedownRoute({ id }: { id: number | string }): string {
  return `/incidentmanagement/takedown/issue/${id}`;
}

export function requestRoute(request: {
  id: number | string;
  collection: string;
  subject?: string;
}): string {
  if (kindOf(request) === 'takedown') return takedownRoute(request);
  const tracker = request.collection === 'support' ? 'support' : 'alert';
  return `/servicerequests/${tracker}/issue/${request.id}`;
}
