import { isIPv4, isIPv6 } from 'node:net';
import { domainToASCII } from 'node:url';
import { CJK, HAS_CJK } from '#shared/cjk.ts';
import { refang } from '#shared/refang.ts';
import { wordsOf } from '#shared/words.ts';

/** Stands between two values, so that no phrase runs from one into the next. */
const GAP = '_';

const SCRIPT_RUN = new RegExp(`[${CJK}]+|[^${CJK}]+`, 'gu');

// Chinese and Japanese put no space around a host name, so their letters cannot be part of one.
const LABEL_LETTERS = String.raw`\w\u00c0-\u052f+\-`;
const INDICATOR_RUN = new RegExp(`[${LABEL_LETTERS}.@]+`, 'g');
const WHOLE_INDICATOR_RUN = new RegExp(`^[${LABEL_LETTERS}.@]+$`);
const IPV6_RUN = /[\da-f:.]+/g;
/** The full stops and colons of prose have a space after them. */
const MAY_HOLD_INDICATOR = /[.:]\S/;

/** A term as the index sees it: tokens that must stand side by side. */
export interface Phrase {
  tokens: string[];
  isPrefix: boolean;
}

/** The tokens under which some text values are indexed: their words, then whole indicators. */
export function indexTokens(values: string[]): string[] {
  const tokens: string[] = [];
  const indicators = new Set<string>();
  for (const value of values) {
    const text = refang(value).toLowerCase();
    for (const token of wordTokens(text)) tokens.push(token);
    tokens.push(GAP);
    for (const indicator of wholeIndicators(text)) indicators.add(indicator);
  }
  return tokens.concat([...indicators]);
}

/** An address or host name is sought whole, so that `203.0.113.9` never finds `1.203.0.113.9`. */
export function phraseOf(term: string, isPrefix: boolean): Phrase {
  const text = refang(term).toLowerCase().trim();
  const indicator = isPrefix ? undefined : asIndicator(text);
  if (indicator) return { tokens: [indicator], isPrefix };

  const tokens = wordTokens(text);
  const last = tokens.at(-1) ?? '';
  if (!HAS_CJK.test(last)) return { tokens, isPrefix };
  // The run may go on in the text, where its last letter then starts a pair.
  return { tokens, isPrefix: true };
}

export function containsText(value: string, term: string, isPrefix: boolean): boolean {
  const phrase = phraseOf(term, isPrefix);
  const ending = phrase.isPrefix ? '' : ' ';
  return ` ${indexTokens([value]).join(' ')} `.includes(` ${phrase.tokens.join(' ')}${ending}`);
}

function wordTokens(text: string): string[] {
  const words = wordsOf(text);
  if (!HAS_CJK.test(text)) return words;
  const runs = words.flatMap((word) => word.match(SCRIPT_RUN) ?? []);
  return runs.flatMap((run) => (HAS_CJK.test(run) ? bigrams(run) : [run]));
}

/** Overlapping pairs, then the last letter alone, so that every letter starts a token. */
function bigrams(run: string): string[] {
  const letters = Array.from(run);
  return letters.map((letter, at) => letter + (letters[at + 1] ?? ''));
}

function wholeIndicators(text: string): string[] {
  if (!MAY_HOLD_INDICATOR.test(text)) return [];
  const dotted = (text.match(INDICATOR_RUN) ?? []).filter((run) => run.includes('.'));
  const withColons = text.includes(':') ? (text.match(IPV6_RUN) ?? []) : [];
  const candidates = [...dotted, ...withColons.filter((run) => run.includes(':'))];
  return candidates.flatMap((run) => {
    const indicator = asIndicator(run);
    return indicator ? [indicator, ...parentDomains(indicator)] : [];
  });
}

function asIndicator(run: string): string | undefined {
  if (run.length > 320) return undefined;
  const text = run.replace(/^[.@+-]+|[.+-]+$/g, '');
  if (isIPv4(text)) return text;
  if (isIPv6(text)) return URL.parse(`http://[${text}]`)?.hostname.slice(1, -1);
  if (!WHOLE_INDICATOR_RUN.test(text) || !/[^.]\.[^\d.][^.]+$/.test(text)) return undefined;
  const hostStart = text.lastIndexOf('@') + 1;
  const host = text.slice(hostStart).replace(/^www\.(?=.+\.)/, '');
  return text.slice(0, hostStart) + (domainToASCII(host) || host);
}

/** Lets `shop.example` find `pay.shop.example` and `billing@shop.example`. */
function parentDomains(indicator: string): string[] {
  if (isIPv4(indicator) || indicator.includes(':')) return [];
  const labels = indicator.slice(indicator.lastIndexOf('@') + 1).split('.');
  return labels.slice(0, -1).map((_, at) => labels.slice(at).join('.'));
}
