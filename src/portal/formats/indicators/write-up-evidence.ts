import { isPrivateAddress } from '#shared/indicators/addresses.ts';
import type { Occurrence } from '#shared/indicators/extract.ts';
import type { WriteUpLine } from './write-up-lines.ts';

/** Fewer listed values than this may be a download's checksums, or a manual's examples. */
const ITEMS_THAT_CONVINCE = 3;
const SHARE_OF_LINES = 0.1;
export const SPEAKS_OF_INDICATORS = /\b(?:iocs?|indicators?)\b/i;

/** A manual or a licence has links, file names and the odd address too. */
export function isAboutIndicators(lines: WriteUpLine[], defangs: boolean): boolean {
  const isDeclared = defangs || lines.some(({ text }) => SPEAKS_OF_INDICATORS.test(text));
  const telling = lines.filter((line) =>
    line.occurrences.some((each) => isTelling(each, line, isDeclared)),
  );
  const items = telling.filter(({ isItem }) => isItem);
  const isDense = telling.length >= lines.length * SHARE_OF_LINES;
  if (!isDeclared) return isDense && items.length >= ITEMS_THAT_CONVINCE;
  const isListed = items.some(({ section }) => section === 'indicators');
  return isDense || isListed || items.length >= ITEMS_THAT_CONVINCE;
}

/** An author who defangs leaves only harmless links live. Otherwise the section decides. */
export function isIndicator(occurrence: Occurrence, line: WriteUpLine, defangs: boolean): boolean {
  const { type, value } = occurrence.indicator;
  const isAddress = type === 'ipv4' || type === 'ipv6';
  if (isAddress && !line.isItem && isPrivateAddress(value)) return false;
  if (occurrence.isDefanged) return true;
  if (line.section === 'references') return false;

  const isListed = line.section === 'indicators';
  if (type === 'url') return isListed && !defangs;
  if (type !== 'domain' && type !== 'email') return true;
  return defangs ? isListed && line.isItem : isListed || line.isItem;
}

function isTelling(occurrence: Occurrence, line: WriteUpLine, isDeclared: boolean): boolean {
  const { type } = occurrence.indicator;
  if (type === 'filename' || type === 'cve' || !isIndicator(occurrence, line, false)) return false;
  const isName = type === 'domain' || type === 'url' || type === 'email';
  const isListed = isDeclared && line.isItem && line.section === 'indicators';
  return !isName || occurrence.isDefanged || isListed;
}
