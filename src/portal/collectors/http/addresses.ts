import ipaddr from 'ipaddr.js';
import { DownloadError } from './download-error.ts';

function rangeOf({ hostname }: URL): string {
  if (/(?:^|\.)localhost\.?$/.test(hostname)) return 'loopback';
  const address = hostname.replace(/^\[|\]$/g, '');
  return ipaddr.isValid(address) ? ipaddr.process(address).range() : 'unicast';
}

export function isOnThisMachine(url: URL): boolean {
  return rangeOf(url) === 'loopback';
}

/** `path` below a base address, whether or not that ends in a slash. */
export function below(base: string, path: string): URL {
  const url = new URL(base);
  url.pathname = `${url.pathname.replace(/\/$/, '')}/${path}`;
  return url;
}

/** With a mirror, `https://host/path` is asked of `MIRROR/host/path`. */
export function throughMirror(url: URL, mirror: string | undefined): URL {
  if (!mirror || isOnThisMachine(url) || url.origin === URL.parse(mirror)?.origin) return url;
  if (!/^https?:\/\//.test(mirror) || !URL.canParse(mirror)) {
    throw new DownloadError(`${url.host} was not contacted: WATCHFLOOR_MIRROR is "${mirror}".`);
  }
  const mirrored = below(mirror, url.host + url.pathname);
  mirrored.search = url.search;
  return mirrored;
}

/** Where a redirect leads, if it is safe to go there. */
export function redirectTarget(from: URL, location: string, secrets: string[]): URL {
  const refusal = (where: string): DownloadError =>
    new DownloadError(`${from.host} redirects to ${where}, which Watchfloor does not follow.`);
  const to = URL.parse(location, from.href);
  if (!to || !/^https?:$/.test(to.protocol) || to.username) throw refusal('an unusable address');
  if (to.origin === from.origin) return to;
  if (from.protocol === 'https:' && to.protocol === 'http:')
    throw refusal('an unencrypted address');
  if (rangeOf(to) !== 'unicast' && to.hostname !== from.hostname)
    throw refusal('a private address');
  if (withoutSecrets(to.href, secrets) !== to.href) throw refusal(`${to.host} with your key`);
  return to;
}

export function withoutSecrets(text: string, secrets: string[]): string {
  const spellings = secrets.flatMap((secret) => [
    secret,
    encodeURIComponent(secret.toWellFormed()),
  ]);
  return spellings.reduce((rest, secret) => rest.replaceAll(secret, '[key]'), text);
}
