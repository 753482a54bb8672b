// The pages of requests, which the portal's e-mails also lead to.

export function takedownRoute({ id }: { id: number | string }): string {
  return `/incidentmanagement/takedown/issue/${id}`;
}

export function requestRoute({
  id,
  collection,
}: {
  id: number | string;
  collection: string;
}): string {
  if (collection === 'takedowns') return takedownRoute({ id });
  return `/servicerequests/${collection === 'support' ? 'support' : 'alert'}/issue/${id}`;
}
