import { parse as parseHost } from 'tldts';

const SPACED_MARK = / \[ ?(\.|dot|@|at) ?\] |\[ (\.|dot|@|at) \]/gi;
const BRACKETED_DOT = /[[({](?:\.|dot)[\])}]/gi;
const BRACKETED_AT = /[[({](?:@|at)[\])}]/gi;
const BRACKETED_SEPARATOR = /\[(:\/\/|:|\/)\]/g;
const BROKEN_SCHEME = /\b(?:hxxp|fxp)(?=s?:\/\/)/gi;
/** Whatever the patterns above match has one of these. Most text has none, and is passed over. */
const MAY_BE_DEFANGED = /\[|[({][.@da]|xps?:/i;
const LIVE_SCHEME = /\b(?:http|ftp)(?=s?:\/\/)/gi;
const DOTTED_NAME = /(?<![\p{L}\p{N}_*-])[\p{L}\p{N}_*-]+(?:\.[\p{L}\p{N}_*-]+)+/gu;

/** Turns `hxxps://a[.]example` and `me[at]a[.]example` back into the real value. */
export function refang(text: string): string {
  if (!MAY_BE_DEFANGED.test(text)) return text;
  return closeUpMarks(text)
    .replace(BRACKETED_DOT, '.')
    .replace(BRACKETED_AT, '@')
    .replace(BRACKETED_SEPARATOR, '$1')
    .replace(BROKEN_SCHEME, (scheme) => (scheme.length === 4 ? 'http' : 'ftp'));
}

/** Turns `a [.] example` into `a[.]example`, so that a defanged value is one word. */
export function closeUpMarks(text: string): string {
  return text.replace(SPACED_MARK, '[$1$2]');
}

/** Makes one indicator inert, whatever its ending. */
export function defangIndicator(value: string): string {
  return breakSchemes(refang(value)).replace(/^(?:\w+:\/\/)?[^/?#]*/, breakLastDot);
}

/** Makes every URL, host name and address in collected prose inert. Other words stay readable. */
export function defangText(text: string): string {
  return breakSchemes(text).replace(DOTTED_NAME, (name, offset: number, whole: string) => {
    const followsSeparator = /(?:\/\/|@)$/.test(whole.slice(Math.max(0, offset - 2), offset));
    return followsSeparator || isHostOrAddress(name) ? breakLastDot(name) : name;
  });
}

function isHostOrAddress(name: string): boolean {
  const { isIp, isIcann, publicSuffix } = parseHost(name);
  // The parser also takes a decimal such as 21.610706 for an address.
  if (isIp) return name.split('.').length === 4;
  return Boolean(isIcann) || publicSuffix === 'example' || publicSuffix === 'onion';
}

function breakSchemes(text: string): string {
  return text.replace(LIVE_SCHEME, (scheme) => (scheme.length === 4 ? 'hxxp' : 'fxp'));
}

function breakLastDot(host: string): string {
  return host.replace(/\.(?=[^.]*$)/, '[.]');
}
