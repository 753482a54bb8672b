import { hash } from 'node:crypto';
import { unique } from '#shared/words.ts';
import { remembering } from './remembering.ts';

export const MASK = '********';
/** A shorter password is masked only as a whole word, or "1" would blank out every date. */
const SHORTEST_INSIDE_WORDS = 6;

const PASSWORD_KEY =
  /(?:^|[^a-z])(?:pass|pwd?)$|pass(?:words?|wd|phrase)(?:_?(?:plain|clear)\w*)?$/i;
const LABELLED = /\b((?:password|passwd|pwd|pass)["']?[ \t]*[:=][ \t]*["']?)[^\s"']+/gi;
const IN_ADDRESS = /(:\/\/[^\s/:@]{0,256}:)[^\s/]{1,256}(?=@)/g;
// In these two, as in `LABELLED`, the password is what follows the first group.
/** me@a.example:secret, but neither git@a.example:repo nor the port of https://me@a.example:8443 */
const AFTER_ADDRESS =
  /(@(?<=\w@)(?<!\bgit@)(?!(?<=:\/\/[^\s/:@]{1,64}@)[\w.-]{1,253}:\d{1,5}\b)[\w.-]{1,253}\.[a-z]{2,24}:)[^\s/]\S*/gi;
/** https://a.example/login:me:secret */
const AFTER_URL =
  /(:\/\/[\w.-]{1,253}(?::\d{1,5})?(?:\/[^\s:?#]{0,256})?(?<!\/urn):[a-z][\w.-]{0,63}:)[^\s/]\S*/gi;
/** Each is searched for in the whole of an original, which for a dump would take minutes. */
const MOST_QUOTED = 500;

const isPasswordKey = remembering((key) => PASSWORD_KEY.test(key));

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
  const passwords: string[] = [];
  gatherPasswords(record, passwords);
  if (passwords.length === 0) return maskEvident;
  const spellings = passwords.flatMap((password) => [
    password,
    encodeURIComponent(password.toWellFormed()),
    JSON.stringify(password).slice(1, -1),
  ]);
  const secrets = unique(spellings).toSorted((first, second) => second.length - first.length);
  return (text) => maskEvident(secrets.reduce(maskSecret, text));
}

/** Looking for a mark is far quicker than each search that needs one. */
function maskEvident(text: string): string {
  if (!text.includes(':') && !text.includes('=')) return text;
  const masked = maskQuotedLogins(text).replace(LABELLED, `$1${MASK}`);
  return masked.includes('@') ? masked.replace(IN_ADDRESS, `$1${MASK}`) : masked;
}

/** Masks the password of each login that a sentence or a cell quotes. */
export function maskQuotedLogins(text: string): string {
  const masked = text.includes('@') ? text.replace(AFTER_ADDRESS, `$1${MASK}`) : text;
  return masked.includes('://') ? masked.replace(AFTER_URL, `$1${MASK}`) : masked;
}

/** A post's original, whose markup may part a password from what marks it as one in the text. */
export function maskOriginal(original: unknown, text: string): unknown {
  const passwords = [AFTER_ADDRESS, AFTER_URL, LABELLED].flatMap((pattern) =>
    [...text.matchAll(pattern)].map(([found, lead = '']) => found.slice(lead.length)),
  );
  if (passwords.length > MOST_QUOTED) return { left_out: 'It is a list of passwords.' };
  return maskJson(original, maskerFor({ original, passwords }));
}

/** Some JSON with no password in it. What holds none is not copied. */
export function maskJson(value: unknown, mask: Masker, isSecret = false): unknown {
  if (Array.isArray(value)) {
    const items = value.map((item) => maskJson(item, mask, isSecret));
    return items.every((item, at) => item === value[at]) ? value : items;
  }
  if (typeof value === 'object' && value !== null) return maskObject(value, mask, isSecret);
  if (isSecret && isScalar(value)) return MASK;
  return typeof value === 'string' ? mask(value) : value;
}

function maskObject(object: object, mask: Masker, isSecret: boolean): object {
  let isSame = true;
  const entries = Object.keys(object).map((key) => {
    const item: unknown = Reflect.get(object, key);
    const maskedKey = isPasswordKey(key) ? key : mask(key);
    const masked = maskJson(item, mask, isSecret || isPasswordKey(key));
    isSame &&= maskedKey === key && masked === item;
    return [maskedKey, masked];
  });
  return isSame ? object : Object.fromEntries(entries);
}

function gatherPasswords(value: unknown, found: string[], isSecret = false): void {
  if (typeof value !== 'object' || value === null) {
    if (isSecret && isScalar(value)) found.push(String(value));
    return;
  }
  for (const key of Object.keys(value)) {
    gatherPasswords(Reflect.get(value, key), found, isSecret || isPasswordKey(key));
  }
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
