import type { Visit } from '../auth/visit.ts';
import { appLinkTo, browserPage } from '../http/browser-page.ts';
import { errorResponse, internalError } from '../http/error-response.ts';
import type { Portal } from '../portal.ts';

/** Where the portal's e-mails lead. Mail programs do not make `watchfloor://` a link. */
const APP_PAGES = /^\/(register|resetpassword|servicerequests|incidentmanagement|$)(?:\/|$)/;

const SAFETY_HEADERS = {
  'Cache-Control': 'no-store',
  'Content-Security-Policy': "default-src 'none'; frame-ancestors 'none'; sandbox",
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
};

/** Answers anything that reaches the server, and never throws. */
export async function answer(portal: Portal, request: Request, visit: Visit): Promise<Response> {
  const response = await dispatch(portal, request, visit).catch((error: unknown) => {
    visit.trace.error = error instanceof Error ? error : new Error(String(error));
    return errorResponse(internalError());
  });
  for (const [name, value] of Object.entries(SAFETY_HEADERS)) {
    if (!response.headers.has(name)) response.headers.set(name, value);
  }
  if (visit.site.url.startsWith('https:')) {
    response.headers.set('Strict-Transport-Security', 'max-age=31536000');
  }
  return response;
}

async function dispatch(portal: Portal, request: Request, visit: Visit): Promise<Response> {
  const { pathname, search } = new URL(request.url);
  const [, page] = APP_PAGES.exec(pathname) ?? [];
  if (page === undefined || request.method !== 'GET') return portal.receive(request, visit);
  visit.trace.route = `/${page}`;
  return browserPage({
    title: 'Threat Intelligence Portal',
    text: "This opens in the Watchfloor app. If nothing happens, start Watchfloor, add a team portal, and paste this page's address.",
    appLink: appLinkTo(pathname + search, visit.site.url),
  });
}
