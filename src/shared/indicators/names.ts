import { parse as parseHost } from 'tldts';
import { toASCII } from 'tr46';
import type { IndicatorType } from '../api/indicators.ts';
import { wordSet } from '../words.ts';

export interface FoundIndicator {
  type: IndicatorType;
  value: string;
  /** What else it could be: `payroll.zip` is a file's name and also a domain. */
  alternative?: IndicatorType;
}

/** What the text around a dotted name says about it. */
export interface Hints {
  isDefanged: boolean;
  isInPath: boolean;
}

const RESERVED_ENDINGS = wordSet('example test invalid localhost local internal onion i2p');
const FILE_ENDINGS = wordSet(`
  7z accdb ace apk appx arj asp aspx bak bat bin bmp bz2 cer cfg cgi chm class cmd conf cpl crt crx
  csv dat db deb dex dll dmg dmp doc docm docx dotm drv dylib elf eml exe gif gz hta htm html hwp
  ico img inf ini ipa iso jar jpeg jpg js jse json jsp jspx kext ko lnk log lua mp3 mp4 msc msg msi
  msix ocx odt pdb pdf pem php pif pkg plist png ppam ppt pptm pptx ps1 psm1 pyc pyd rar rb rdp reg
  rpm rtf scpt scr sct sql svg swf sys tar tgz tmp txt vba vbe vbs vhd vhdx war wav wsf xlam xll
  xls xlsb xlsm xlsx xml xsl xz yaml yml`);
/** Endings of both files and domains, by which of the two is the likelier. */
const MOSTLY_FILES = wordSet('zip mov py sh md so ps cab java');
const MOSTLY_DOMAINS = wordSet('pl rs one pub');
const PRODUCT_NAMES = wordSet('asp.net ado.net vb.net node.js next.js vue.js react.js');

const LONGEST_HOST = 253;
const LABEL = /^(?!-)[a-z\d_-]{1,63}$/;
const ENDING = /^(?:[a-z][a-z\d]*[a-z]|xn--[a-z\d-]+)$/;

/** A well-formed host name in lower case and punycode, whatever its ending. */
export function asciiHostOf(name: string): string | undefined {
  if (name.length > LONGEST_HOST) return undefined;
  const host = /^[!-~]*$/.test(name) ? name.toLowerCase() : toASCII(name);
  const labels = host?.replace(/\.$/, '').split('.') ?? [];
  const isWellFormed = labels.length > 1 && labels.every((label) => LABEL.test(label));
  return isWellFormed && ENDING.test(labels.at(-1) ?? '') ? labels.join('.') : undefined;
}

export function hasKnownEnding(host: string): boolean {
  const { isIcann, domain } = parseHost(host, { extractHostname: false });
  return Boolean(isIcann && domain) || RESERVED_ENDINGS.has(endingOf(host));
}

/** Tells a domain from a file's name, and both from two words that a full stop has joined. */
export function readDottedName(name: string, hints: Hints): FoundIndicator | undefined {
  if (PRODUCT_NAMES.has(name.toLowerCase())) return undefined;
  const ending = endingOf(name).toLowerCase();
  const file: FoundIndicator = { type: 'filename', value: name };
  if (FILE_ENDINGS.has(ending)) return file;

  const isEither = MOSTLY_FILES.has(ending) || MOSTLY_DOMAINS.has(ending);
  const host = asciiHostOf(name);
  if (!host || (hints.isInPath && !hints.isDefanged)) return isEither ? file : undefined;
  const domain: FoundIndicator = { type: 'domain', value: host };
  if (hints.isDefanged) return domain;
  if (!hasKnownEnding(host) || startsSentence(endingOf(name))) return undefined;
  if (!isEither || host.startsWith('www.')) return domain;
  return MOSTLY_FILES.has(ending)
    ? { ...file, alternative: 'domain' }
    : { ...domain, alternative: 'filename' };
}

/** An ambiguous name as the type that the analyst chose. The other becomes its alternative. */
export function readAs(found: FoundIndicator, type: IndicatorType | undefined): FoundIndicator {
  if (!type || type !== found.alternative) return found;
  const value = type === 'domain' ? (asciiHostOf(found.value) ?? found.value) : found.value;
  return { type, value, alternative: found.type };
}

function endingOf(name: string): string {
  return name.slice(name.lastIndexOf('.') + 1);
}

/** "It is gone.It was" only lacks a space. */
function startsSentence(ending: string): boolean {
  return /^[A-Z][a-z]+$/.test(ending) && !/^(?:Com|Net|Org|Example)$/.test(ending);
}
