import { parse as parseHost } from 'tldts';
import { refang } from './refang.ts';

const LIVE_SCHEME = /\b(?:http|ftp)(?=s?:\/\/)/gi;
const DOTTED_NAME = /(?<![\p{L}\p{N}_*-])[\p{L}\p{N}_*-]+(?:\.[\p{L}\p{N}_*-]+)+/gu;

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
