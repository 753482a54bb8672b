import { parse as parseHost } from 'tldts';
import { toASCII, toUnicode } from 'tr46';
import { refang } from './refang.ts';
import { LONGEST_WRITTEN_HOST } from './exact-host.ts';

const SCRIPTS = ['Latin', 'Cyrillic', 'Greek', 'Armenian', 'Cherokee'].map((name) => ({
  name,
  pattern: new RegExp(`\\p{sc=${name}}`, 'u'),
}));

/**
 * The host in a typed domain, URL or defanged value: lower case, in punycode, without "www.".
 * Nothing if the text holds no host name that someone could own.
 */
export function hostNameOf(text: string): string | undefined {
  const withoutScheme = refang(text.trim()).replace(/^[a-z]+:(?:\/\/|(?!\d))/i, '');
  const [authority = ''] = withoutScheme.replace(/^\*?\./, '').split(/[/?#]/);
  if (authority.length > LONGEST_WRITTEN_HOST) return undefined;
  const { hostname, domain } = parseHost(toASCII(authority) ?? '');
  if (!hostname || !domain) return undefined;
  return hostname === domain ? hostname : hostname.replace(/^www\./, '');
}

/** A punycode host as a browser may show it. */
export function unicodeOf(ascii: string): string {
  return ascii.includes('xn--') ? toUnicode(ascii).domain : ascii;
}

/** Of the scripts whose letters pass for one another, those that a label uses. */
export function scriptsIn(label: string): string[] {
  return SCRIPTS.filter(({ pattern }) => pattern.test(label)).map(({ name }) => name);
}

/** `пример.com` is no disguise: each of its labels is in one script. */
export function hasMixedScripts(unicode: string): boolean {
  return unicode.split('.').some((label) => scriptsIn(label).length > 1);
}

export function isWithinDomain(host: string, domain: string): boolean {
  return host === domain || host.endsWith(`.${domain}`);
}
