import { APP_ORIGIN } from '#shared/ipc.ts';

/** Node gives a custom scheme no `origin`, so the scheme and host are compared themselves. */
export function isAppUrl(text: string): boolean {
  const url = URL.parse(text);
  return url !== null && `${url.protocol}//${url.host}` === APP_ORIGIN;
}
