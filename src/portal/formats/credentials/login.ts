import { parse as parseHost } from 'tldts';
import { refang } from '#shared/refang.ts';
import { exactHostOf } from '#shared/exact-host.ts';
import { isWithinDomain } from '#shared/host-name.ts';
import { addressOf } from '#shared/indicators/addresses.ts';
import type { Part } from '../format.ts';

/** A leaked login as its file has it. It holds the clear text, so it never leaves this folder. */
export interface Login {
  url?: string;
  username?: string;
  password?: string;
  /** The source's own SHA-256 of the password. */
  hash?: string;
  date?: string;
  source?: string;
  malware?: string;
  application?: string;
  computer?: string;
  ip?: string;
}

/** A problem never quotes the file: in a broken line, any part may be the password. */
export type Reading = { line: number } & ({ login: Login } | { problem: string });

export type LoginReader = (part: Part) => Iterable<Reading>;

export interface Site {
  host?: string;
  /** Without its user, query and fragment, which can hold passwords and tokens. */
  url: string;
}

const EMAIL = /^[^\s@:;|,/"]{1,64}@([^\s@:;|,/"]{3,253})$/;
const URL_PARTS = /^(?:([a-z][\w+.-]*):\/\/)?(?:[^/]*@)?([^/?#\s]+)(\/[^?#;:\s]*)?/i;

/** The domain of a user name that is an e-mail address. */
export function mailDomainOf(username = ''): string | undefined {
  const [, domain] = EMAIL.exec(refang(username)) ?? [];
  return domain && exactHostOf(domain);
}

export function siteOf(written = ''): Site | undefined {
  const [, scheme, authority = '', path = ''] = URL_PARTS.exec(refang(written)) ?? [];
  const [, name = '', port = ''] = /^(.*?)(:\d{1,5})?$/.exec(authority) ?? [];
  const host = addressOf(name)?.value ?? exactHostOf(name);
  if (!host) return undefined;
  const url = `${scheme ? `${scheme.toLowerCase()}://` : ''}${host}${port}${path}`;
  // An app's package name reads like a host, backwards.
  return scheme?.toLowerCase() === 'android' ? { url } : { host, url };
}

export function ownDomainOf(login: Login, ownDomains: string[]): string | undefined {
  const hosts = [mailDomainOf(login.username), siteOf(login.url)?.host].filter(Boolean);
  return ownDomains.find((domain) => hosts.some((host = '') => isWithinDomain(host, domain)));
}

/** Without a scheme, only a known ending tells a site from a user name such as `j.smith`. */
export function isSite(text: string): boolean {
  if (/^[a-z][\w+.-]*:\/\//i.test(refang(text))) return true;
  const [authority = ''] = refang(text).split('/');
  if (authority.includes('@')) return false;
  const { isIcann, domain, publicSuffix } = parseHost(authority);
  return (
    domain !== null && (isIcann === true || /^(?:example|test|local)$/.test(publicSuffix ?? ''))
  );
}
