import { toASCII } from 'tr46';

const HOST_NAME = /^(?=.{3,253}$)(?:[\w-]{1,63}\.)+[a-z][a-z\d-]{1,62}$/;

/** Punycode takes quadratic time, so a text that is far too long for a host is not converted. */
export const LONGEST_WRITTEN_HOST = 1024;

/** A bare host name in lower case and punycode, "www." and all. A wildcard stands for its parent. */
export function exactHostOf(text: string): string | undefined {
  const name = text.trim().replace(/^\*\.|\.$/g, '');
  if (name.length > LONGEST_WRITTEN_HOST) return undefined;
  const ascii = /^[\w.-]*$/.test(name) ? name.toLowerCase() : (toASCII(name) ?? '');
  return HOST_NAME.test(ascii) ? ascii : undefined;
}
