import { parse as parseHost } from 'tldts';
import { toASCII, toUnicode } from 'tr46';
import { refang } from './defang.ts';

/**
 * The host in a typed domain, URL or defanged value: lower case, in punycode, without "www.".
 * Nothing if the text holds no host name that someone could own.
 */
export function hostNameOf(text: string): string | undefined {
  const withoutScheme = refang(text.trim()).replace(/^[a-z]+:(?:\/\/|(?!\d))/i, '');
  const [authority = ''] = withoutScheme.replace(/^\*?\./, '').split(/[/?#]/);
  const { hostname, domain } = parseHost(toASCII(authority) ?? '');
  if (!hostname || !domain) return undefined;
  return hostname === domain ? hostname : hostname.replace(/^www\./, '');
}

/** A punycode host as a browser may show it. */
export function unicodeOf(ascii: string): string {
  return ascii.includes('xn--') ? toUnicode(ascii).domain : ascii;
}

export function isWithinDomain(host: string, domain: string): boolean {
  return host === domain || host.endsWith(`.${domain}`);
}
