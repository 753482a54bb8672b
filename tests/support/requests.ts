import { freshPortal, TestPortal } from './test-portal.ts';

export const ASKED = { name: 'Who is behind this?', description: 'We see it daily.' };

export function raiseAlert(portal: TestPortal) {
  return portal.call('POST', 'issue/incidents/', { name: 'Copy of our sign-in page' });
}

export function takeDown(portal: TestPortal, fields = {}) {
  return portal.call('POST', 'issue/takedowns/', { description: 'It is phishing.', ...fields });
}

export async function statusOf(portal: TestPortal, alert: { id: number }) {
  return (await portal.get(`issue/incidents/${alert.id}`)).status;
}

export async function move(portal: TestPortal, request, ...statuses: string[]) {
  for (const status of statuses) {
    await portal.call('PATCH', `issue/${request.collection}/${request.id}`, { status });
  }
}

export async function postForm(
  portal: TestPortal,
  route: string,
  json,
  files: File[],
  headers = {},
) {
  const form = new FormData();
  if (json) form.append('request', json instanceof Blob ? json : JSON.stringify(json));
  for (const file of files) form.append('files', file);
  const response = await portal.fetch(route, { method: 'POST', body: form, headers });
  return { status: response.status, body: JSON.parse(await response.text()) };
}

/** A client's user, and the portal's own analyst, who sees that client. */
export async function vendorAndClient() {
  const owner = await freshPortal();
  const user = await owner.asNewClient('Northwind', { roles: ['ROLE_CLIENT_USER'] });
  const clientIds = [1, user.principal.clientId];
  const analyst = new TestPortal(owner.portal, owner.database, { ...owner.principal, clientIds });
  return { analyst, user };
}

export async function creditsOf(portal: TestPortal) {
  const { data } = await portal.get('credits');
  return data[0].balance;
}
