import { APP_ORIGIN } from '#shared/ipc.ts';
import { isAppUrl } from '../security/app-url.ts';

const LONGEST_ROUTE = 32_768;
const NOT_A_PAGE = /^\/(?:\/|(?:api|assets|print|window)(?:\/|$))/i;

/** A link's route in its normal form, if it is one that the main window may show. */
export function pageRoute(route: string): string | undefined {
  const address = APP_ORIGIN + route.replace(/^[^?#]*/, (path) => path.replaceAll('\\', '/'));
  if (route.length > LONGEST_ROUTE || !route.startsWith('/') || !isAppUrl(address))
    return undefined;
  const { pathname, search, hash } = new URL(address);
  // The router decodes a path before it matches it.
  const decoded = pathname.replace(/%([0-7][\da-f])/gi, decodeURIComponent);
  return NOT_A_PAGE.test(decoded) ? undefined : pathname + search + hash;
}
