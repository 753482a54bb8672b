const SPACED_MARK = / \[ ?(\.|dot|@|at) ?\] |\[ (\.|dot|@|at) \]/gi;
const BRACKETED_DOT = /[[({](?:\.|dot)[\])}]/gi;
const BRACKETED_AT = /[[({](?:@|at)[\])}]/gi;
const BRACKETED_SEPARATOR = /\[(:\/\/|:|\/)\]/g;
const BROKEN_SCHEME = /\b(?:hxxp|fxp)(?=s?:\/\/)/gi;
/** Whatever the patterns above match has one of these. Most text has none, and is passed over. */
const MAY_BE_DEFANGED = /\[|[({][.@da]|xps?:/i;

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
