export function alertRoute({ id }: { id: number | string }): string {
  return `/incidentmanagement/alert/issue/${id}`;
}

export function signalRoute({ id }: { id: number | string }): string {
  return `/signal/${id}`;
}
