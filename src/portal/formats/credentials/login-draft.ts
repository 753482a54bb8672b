import { refang } from '#shared/refang.ts';
import { addressOf } from '#shared/indicators/addresses.ts';
import { digestOf } from '../../store/digest.ts';
import { UNDATED, type SignalDraft } from '../format.ts';
import { maskerFor, protectPassword } from '../reading/password-masks.ts';
import { mailDomainOf, siteOf, type Login } from './login.ts';
import { riskTypeOf } from './risk-types.ts';

const LONGEST_DETAIL = 120;
const USERNAME = /^[^\s:;|,"]{1,254}$|^\p{L}+(?: \p{L}+){1,2}$/u;

/** Why a login cannot be kept. Each case is one in which its "user" could be a password. */
export function problemWith({ username, password, hash }: Login): string | undefined {
  if (!username) return 'It has no user name';
  if (!USERNAME.test(username)) return 'Its user name is not one';
  if (mailDomainOf(username)) return undefined;
  if (!password && !hash) return 'It has no password, and its user name is no e-mail address';
  const isSwapped = password && /\.[a-z]{2,}$/i.test(password) && mailDomainOf(password);
  return isSwapped ? 'Its user name and password seem to be swapped' : undefined;
}

/** The signal for a login. It is built from named fields only, and never from the file's line. */
export function draftOfLogin(
  login: Login,
  { collector, domain, date }: { collector: string; domain: string; date: string | undefined },
): SignalDraft {
  const mask = maskerFor({ password: login.password });
  const detail = (text?: string): string | undefined => text && mask(text).slice(0, LONGEST_DETAIL);
  const email = mailDomainOf(login.username) && refang(login.username ?? '').toLowerCase();
  const username = email ?? login.username ?? '';
  const site = siteOf(login.url);
  const secret = protectPassword(login.password, login.hash);
  const url = site && mask(site.url);
  const ip = addressOf(login.ip ?? '')?.value;
  const [source, malware] = [detail(login.source), detail(login.malware)];
  const credential = { username, domain, hostname: site?.host, url, ...secret };
  return {
    key: digestOf([username.toLowerCase(), url, secret.hash ?? secret.leaked_password, date]),
    date: date ?? UNDATED,
    fields: {
      title: username,
      timestamp: date ?? UNDATED,
      undated: !date,
      published_at: date,
      collector,
      category: 'credential',
      author: source,
      tags: malware ? [malware] : [],
      tlp: 'AMBER+STRICT',
      credential: { ...credential, risk_type: riskTypeOf(username, site) },
      attributes: {
        email: email ? [email] : [],
        hostname: site?.host ? [site.host] : [],
        ip: ip ? [ip] : [],
      },
    },
    entities: [],
    original: {
      url,
      username,
      password: secret.leaked_password,
      date,
      source,
      malware,
      application: detail(login.application),
      computer: detail(login.computer),
      ip,
    },
  };
}
