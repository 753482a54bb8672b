import { isAppLink, routeOfLink } from '#shared/app-link.ts';
import { APP_ORIGIN } from '#shared/ipc.ts';
import { parsePortalAddress } from './portal-address.ts';

/** The pages that a portal's e-mails lead to. */
const MAILED_PAGES = ['/register', '/resetpassword'];

/** A page on a team portal. */
export interface PortalLink {
  address: string;
  route: string;
}

/** Reads a route such as `/register?token=…&portal=…`. Undefined if it names no portal. */
export function portalLinkOf(route: string): PortalLink | undefined {
  const url = new URL(APP_ORIGIN + route);
  const portal = url.searchParams.get('portal');
  if (portal === null) return undefined;
  url.searchParams.delete('portal');
  return { address: parsePortalAddress(portal), route: pathOf(url) + url.search };
}

/** Reads what was typed as a portal's address, which may be a whole link from an e-mail. */
export function parsePastedLink(pasted: string): PortalLink {
  const text = pasted.trim();
  const link = isAppLink(text) && portalLinkOf(routeOfLink(text));
  if (link) return link;
  const url = URL.parse(text);
  const isMailed = url && MAILED_PAGES.includes(pathOf(url));
  return { address: parsePortalAddress(text), route: isMailed ? pathOf(url) + url.search : '/' };
}

/** The single-use code, if this is the link that single sign-on ends on. */
export function samlCodeOf({ route }: PortalLink): string | undefined {
  const { pathname, searchParams } = new URL(APP_ORIGIN + route);
  return pathname === '/saml' ? (searchParams.get('code') ?? '') : undefined;
}

/** Windows puts a slash after a link's first word. */
function pathOf({ pathname }: URL): string {
  return `/${pathname.split('/').filter(Boolean).join('/')}`;
}
