import { refang } from '#shared/refang.ts';
import { addressOf } from '#shared/indicators/addresses.ts';
import type { Part } from '../format.ts';
import { isComment, linesOf } from '../indicators/plain-text.ts';
import { readRows } from '../reading/csv.ts';
import { isSite, mailDomainOf, type Login, type Reading } from './login.ts';

const LONGEST_LINE = 4096;
/** Several words, or one with a capital and nothing but letters. */
const REMARK = /\p{L}[,.:]? [\p{L}\d(]|^\p{Lu}\p{L}+$/u;
const EMAIL = String.raw`[^\s@:;|,/]{1,64}@[^\s@:;|,/]{3,253}`;
const URL = String.raw`(?:[a-z][\w+.-]*://)?[^\s:|/]+(?::\d{1,5})?(?:/(?:[^\s:|]|://)*)?`;
const USER = String.raw`(?!//)[^\s:|]{1,128}`;

/** The first that fits is taken. A password comes last and takes the rest, colons included. */
const SHAPES = [
  String.raw`(?<username>${USER})[:|](?<password>.+?)[:|\s](?<url>https?://\S+)`,
  String.raw`(?<username>${EMAIL})[:|](?<password>.*)`,
  String.raw`(?<url>${URL})(?:\s*\|\s*|[:\s])(?<username>${EMAIL})(?:\s*\|\s*|:)(?<password>.*)`,
  String.raw`(?<url>${URL})(?:\s*\|\s*|[:\s])(?<username>${USER})(?:\s*\|\s*|:)(?<password>.+)`,
].map((shape) => new RegExp(`^${shape}$`, 'i'));

/** A login that could be nothing else: no remark, table row or host with a port looks like it. */
export function evidentLoginIn(line: string): Login | undefined {
  const login = loginIn(unquoted(line));
  if (!login || /[,;"]/.test(login.url ?? '')) return undefined;
  const isAddressAtSite = login.url && mailDomainOf(login.username);
  return isAddressAtSite || !/[\s|]/.test(line) ? login : undefined;
}

/** For a file that is known to list logins, which may also be divided like a table. */
export function anyLoginIn(line: string): Login | undefined {
  return loginIn(unquoted(line)) ?? loginInRow(line);
}

/** A row such as `ada@a.example,Finance team`, whose second cell reads as words. */
export function isAddressAndRemark(line: string): boolean {
  const row = evidentLoginIn(line) ? undefined : loginInRow(line);
  return row !== undefined && !row.url && REMARK.test(row.password ?? '');
}

function loginIn(written: string): Login | undefined {
  if (written.length > LONGEST_LINE || !/[:|](?!\/\/)/.test(written)) return undefined;
  const line = withSiteRefanged(written);
  for (const shape of SHAPES) {
    const { url, username, password } = shape.exec(line)?.groups ?? {};
    if (!username || isPortOf(url, username) || addressOf(username)) continue;
    if (url ? isSite(url) : mailDomainOf(username)) return { url, username, password };
  }
  return undefined;
}

export function* readLoginLines(
  { text, firstLine }: Part,
  read: typeof anyLoginIn,
): Generator<Reading> {
  for (const line of linesOf(text, firstLine)) {
    if (isComment(line)) continue;
    const login = read(line.text);
    yield login
      ? { line: line.number, login }
      : { line: line.number, problem: 'It is neither url:user:password nor address:password' };
  }
}

/** A spreadsheet quotes a line that holds its delimiter. */
function unquoted(line: string): string {
  const [, inner] = /^"((?:[^"]|"")*)"$/.exec(line.slice(0, LONGEST_LINE)) ?? [];
  return inner?.replaceAll('""', '"') ?? line;
}

/** Refanging the whole line would change a password such as `a[.]b`. */
function withSiteRefanged(line: string): string {
  return line.replace(/^h[xt]{2}ps?\[?:\]?\/\//i, refang);
}

/** `evil.example:443:tcp` has no user. */
function isPortOf(url: string | undefined, username: string): boolean {
  return url !== undefined && !/\w\//.test(url) && /^\d{1,5}(?:\/|$)/.test(username);
}

function loginInRow(line: string): Login | undefined {
  const [delimiter] = /[,;\t]/.exec(line) ?? [];
  if (!delimiter || line.length > LONGEST_LINE) return undefined;
  const isQuoted = /(?:^|[,;\t])"/.test(line) && line.split('"').length % 2 === 1;
  const cells = (isQuoted ? quotedCells(line, delimiter) : line.split(delimiter)).map((cell) =>
    cell.trim(),
  );
  const url = isSite(cells[0] ?? '') ? cells.shift() : undefined;
  const [username, ...rest] = cells;
  const isAccount =
    mailDomainOf(username) ?? (url?.includes('://') && /^\p{L}/u.test(username ?? ''));
  if (rest.length === 0 || !isAccount) return undefined;
  return { url, username, password: rest.join(delimiter) };
}

function quotedCells(line: string, delimiter: string): string[] {
  try {
    return readRows(line, delimiter)[0]?.values ?? [];
  } catch {
    return line.split(delimiter);
  }
}
