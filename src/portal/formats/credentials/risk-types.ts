import type { Credential } from '#shared/api/signals.ts';
import { wordsOf } from '#shared/words.ts';
import { parse as parseHost } from 'tldts';
import type { Site } from './login.ts';

const ADMIN_USER =
  /^(?:adm|admin|administrator|root|sysadmin|superuser|hostmaster|postmaster|webmaster)\d*$/;
const ADMIN_PATH =
  /^(?:admin|administrator|phpmyadmin|cpanel|console|manager|adfs|owa|ecp|rdweb|vpn|sslvpn|remote|dana)$/;
const GATEWAY_HOST =
  /^(?:admin|vpn|sslvpn|remote|rdp|rdweb|citrix|vdi|gateway|sso|adfs|sts|idp|okta|owa|webmail|mail|cpanel|jenkins|git|gitlab|vault|bastion|ssh|ftp|sftp)\d*$/;

/** The gravest that applies: who logs in, then to which page, then to which host. */
export function riskTypeOf(username: string, site: Site | undefined): Credential['risk_type'] {
  const [user = ''] = username.split('@');
  if (wordsOf(user).some((word) => ADMIN_USER.test(word))) return 'admin_account';
  if (!site?.host) return null;
  const path = site.url.slice(site.url.indexOf(site.host) + site.host.length);
  if (wordsOf(path).some((word) => ADMIN_PATH.test(word))) return 'high_risk_url';
  const labels = wordsOf(parseHost(site.host).subdomain ?? '');
  return labels.some((label) => GATEWAY_HOST.test(label)) ? 'high_risk_host' : null;
}
