import { hash } from 'node:crypto';
import { unique } from '#shared/words.ts';

export const MASK = '********';
/** A shorter password is masked only as a whole word, or "1" would blank out every date. */
const SHORTEST_INSIDE_WORDS = 6;

const PASSWORD_KEY =
  /(?:^|[^a-z])(?:pass|pwd?)$|pass(?:words?|wd|phrase)(?:_?(?:plain|clear)\w*)?$/i;
const LABELLED = /\b((?:password|passwd|pwd|pass)["']?[ \t]*[:=][ \t]*["']?)[^\s"']+/gi;
const IN_ADDRESS = /(:\/\/[^\s/:@]{0,256}:)[^\s/]{1,256}(?=@)/g;
/** In each, as in `LABELLED`, the password is what follows the first group. */
const QUOTED_LOGINS = [
  // me@a.example:secret, but neither git@a.example:repo nor the port of https://me@a.example:8443
  /(@(?<=\w@)(?<!\bgit@)(?!(?<=:\/\/[^\s/:@]{1,64}@)[\w.-]{1,253}:\d{1,5}\b)[\w.-]{1,253}\.[a-z]{2,24}:)[^\s/]\S*/gi,
  // https://a.example/login:me:secret
  /(:\/\/[\w.-]{1,253}(?::\d{1,5})?(?:\/[^\s:?#]{0,256})?(?<!\/urn):[a-z][\w.-]{0,63}:)[^\s/]\S*/gi,
];
/** Each is searched for in the whole of an original, which for a dump would take minutes. */
const MOST_QUOTED = 500;

export type Masker = (text: string) => string;

/** What is kept of a password. One that arrives masked has no hash but the source's own. */
export function protectPassword(
  password: string | undefined,
  statedHash: string | undefined,
): { leaked_password?: string; hash?: string } {
  if (!password) return { hash: statedHash };
  const isMasked = /[*•]{3}/.test(password) && password.replace(/[*•]/g, '').length <= 4;
  if (isMasked) return { leaked_password: password, hash: statedHash };
  return { leaked_password: MASK, hash: hash('sha256', password, 'hex') };
}

/** Masks a record's passwords wherever a text repeats them, and any that the text itself labels. */
export function maskerFor(record: unknown): Masker {
  const spellings = passwordsIn(record).flatMap((password) => [
    password,
    encodeURIComponent(password.toWellFormed()),
    JSON.stringify(password).slice(1, -1),
  ]);
  const secrets = unique(spellings).toSorted((first, second) => second.length - first.length);
  return (text) =>
    maskQuotedLogins(secrets.reduce(maskSecret, text))
      .replace(LABELLED, `$1${MASK}`)
      .replace(IN_ADDRESS, `$1${MASK}`);
}

/** Masks the password of each login that a sentence or a cell quotes. */
export function maskQuotedLogins(text: string): string {
  return QUOTED_LOGINS.reduce((masked, login) => masked.replace(login, `$1${MASK}`), text);
}

/** A post's original, whose markup may part a password from what marks it as one in the text. */
export function maskOriginal(original: unknown, text: string): unknown {
  const passwords = [...QUOTED_LOGINS, LABELLED].flatMap((pattern) =>
    [...text.matchAll(pattern)].map(([found, lead = '']) => found.slice(lead.length)),
  );
  if (passwords.length > MOST_QUOTED) return { left_out: 'It is a list of passwords.' };
  return maskJson(original, maskerFor({ original, passwords }));
}

/** A copy of some JSON with no password in it. */
export function maskJson(value: unknown, mask: Masker, isSecret = false): unknown {
  if (Array.isArray(value)) return value.map((item) => maskJson(item, mask, isSecret));
  if (typeof value === 'object' && value !== null) {
    const entries = Object.entries(value).map(([key, item]) => [
      PASSWORD_KEY.test(key) ? key : mask(key),
      maskJson(item, mask, isSecret || PASSWORD_KEY.test(key)),
    ]);
    return Object.fromEntries(entries);
  }
  if (isSecret && isScalar(value)) return MASK;
  return typeof value === 'string' ? mask(value) : value;
}

function passwordsIn(value: unknown, isSecret = false): string[] {
  if (isScalar(value)) return isSecret ? [String(value)] : [];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, item]) =>
    passwordsIn(item, isSecret || PASSWORD_KEY.test(key)),
  );
}

function isScalar(value: unknown): value is string | number {
  return typeof value === 'number' || (typeof value === 'string' && value.trim() !== '');
}

function maskSecret(text: string, secret: string): string {
  return text.replaceAll(secret, (found, at: number) => {
    const neighbours = (text[at - 1] ?? '') + (text[at + found.length] ?? '');
    return secret.length < SHORTEST_INSIDE_WORDS && /[\p{L}\d]/u.test(neighbours) ? found : MASK;
  });
}
