import { parse as parseHost } from 'tldts';
import unhomoglyph from 'unhomoglyph';
import { hostNameOf, unicodeOf } from '#shared/host-name.ts';
import { foldText } from '#shared/words.ts';

const PLAIN_HOST = /^[a-z\d_-]+(?:\.[a-z\d_-]+)+$/;
const LONGEST_HOST = 253;
const LONGEST_TEXT = 8192;
const SEPARATORS = /[-_.]/g;
const NOT_ASCII = /[^\0-~]/gu;

/** Small capitals and the like, which pass for letters but are not in Unicode's confusables. */
const NEAR_LETTERS = new Map(
  'ᴀa ʙb ᴅd ᴇe ɢg ʜh ᴊj ᴋk ʟl ᴍm ɴn ᴘp ʀr ᴛt вb кk мm нh пn тt ηn εe κk τt χx ωw'
    .split(' ')
    .map((pair) => [pair.charAt(0), pair.charAt(1)]),
);

/** A host name, taken apart for comparison with keywords. */
export interface Host {
  /** In lower case and punycode. */
  ascii: string;
  /** As a browser may show it. */
  unicode: string;
  /** What someone registered, or was given by a shared host. */
  domain: string;
  /** `co.jp`, or a shared host's own name such as `pages.dev`. */
  ending: string;
  isSharedHosting: boolean;
  /** The labels before the ending, with look-alike letters made Latin. */
  name: string;
}

/** Reads a host name, a URL or a defanged value. Nothing if it holds no host that one could own. */
export function readHost(text: string): Host | undefined {
  if (text.length > LONGEST_TEXT) return undefined;
  const ascii = PLAIN_HOST.test(text) ? text : hostNameOf(text);
  if (!ascii || ascii.length > LONGEST_HOST) return undefined;
  const options = { allowPrivateDomains: true, extractHostname: false };
  const { domain, publicSuffix: ending, isPrivate } = parseHost(ascii, options);
  if (!domain || !ending) return undefined;

  const name = latinised(unicodeOf(ascii.slice(0, -ending.length - 1)));
  const isSharedHosting = isPrivate === true;
  return { ascii, unicode: unicodeOf(ascii), domain, ending, isSharedHosting, name };
}

/** Drops accents, and turns each letter that passes for a Latin one into it. */
export function latinised(text: string): string {
  // Only these letters go through the table, which would also turn "m" into "rn".
  const swapped = foldText(text).replace(
    NOT_ASCII,
    (letter) => NEAR_LETTERS.get(letter) ?? unhomoglyph(letter),
  );
  return foldText(swapped);
}

export function withoutSeparators(name: string): string {
  return name.replace(SEPARATORS, '');
}

/** The label that its owner chose: `shop` in `www.shop.co.jp`. */
export function registeredLabel({ name }: Host): string {
  return name.slice(name.lastIndexOf('.') + 1);
}
