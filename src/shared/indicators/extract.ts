import { closeUpMarks, refang } from '../refang.ts';
import { addressOf } from './addresses.ts';
import { readRun } from './bare-values.ts';
import { readDottedName, type FoundIndicator } from './names.ts';
import { readUrl, writeUrl } from './urls.ts';

/** One place where a text names an indicator. */
export interface Occurrence {
  indicator: FoundIndicator;
  isDefanged: boolean;
}

const INVISIBLE = /[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]/g;
const WORD = /[^\s<>"`|“”‘’«»…—–、。，；：！？（）「」『』【】]+/g;
/** Every indicator has a dot, a colon or a digit, or is a hash of letters alone. */
const MAY_HOLD_INDICATOR = /[.:\d]|[a-f]{32}/i;
const SCHEME = /(?:https?|s?ftps?|wss?|tcp|udp|smb|ldaps?):$/i;
const LONGEST_SCHEME = 6;

/** The distinct indicators in any text, refanged and normalised, in the order that they occur. */
export function extractIndicators(text: string): FoundIndicator[] {
  return distinctIndicators(findOccurrences(text).map(({ indicator }) => indicator));
}

/** What a single value is, or nothing if it is not one indicator. */
export function classifyIndicator(value: string): FoundIndicator | undefined {
  if (/\s/.test(closeUpMarks(value).trim())) return undefined;
  const [first, second] = extractIndicators(value);
  // A file that is named for its hash is still one value.
  return !second || first?.value === value.trim() ? first : undefined;
}

/** Where a name is ambiguous in one place and plain in another, the plain reading wins. */
function distinctIndicators<Found extends FoundIndicator>(all: Found[]): Found[] {
  const distinct = new Map<string, Found>();
  for (const found of all) {
    const key = found.type === 'url' ? found.value.replace(/\/$/, '') : found.value.toLowerCase();
    const earlier = distinct.get(key);
    if (!earlier || (earlier.alternative && !found.alternative)) distinct.set(key, found);
  }
  return [...distinct.values()];
}

/** Takes time in proportion to the text's length, whatever the text. */
export function findOccurrences(text: string): Occurrence[] {
  const plain = text.replace(INVISIBLE, '').replace(/[\u2010\u2011]/g, '-');
  const occurrences: Occurrence[] = [];
  for (const [written] of closeUpMarks(plain).matchAll(WORD)) {
    const word = refang(written);
    if (!MAY_HOLD_INDICATOR.test(word)) continue;
    const isDefanged = word !== written;
    for (const indicator of readWord(word, isDefanged)) occurrences.push({ indicator, isDefanged });
  }
  return occurrences;
}

function* readWord(word: string, isDefanged: boolean): Generator<FoundIndicator> {
  const runs = /[\p{L}\p{N}\p{M}_.@+%:-]+/gu;
  let found: FoundIndicator[] = [];
  for (let match = runs.exec(word); match; match = runs.exec(word)) {
    const [run] = match;
    const isInPath = found.length === 0 && /[/\\]/.test(word.charAt(match.index - 1));
    const hints = { isDefanged, isInPath };
    found = readRun(run, hints);
    const start = urlStart(word, match, found.at(-1));
    const url = start === undefined ? undefined : readUrl(word, start);
    if (url && (url.scheme || url.rest.length > 1)) {
      yield* readRun(word.slice(match.index, start), hints);
      yield { type: 'url', value: writeUrl(url) };
      runs.lastIndex = Math.max(url.end, runs.lastIndex);
    } else {
      yield* found;
    }
  }
}

/** A run starts a URL if it ends in a scheme, or in a host that a path follows. */
function urlStart(word: string, run: RegExpExecArray, last?: FoundIndicator): number | undefined {
  const [text] = run;
  const end = run.index + text.length;
  if (word.charAt(end) !== '/') return undefined;
  const [scheme] = SCHEME.exec(text.slice(-LONGEST_SCHEME)) ?? [];
  if (scheme) return end - scheme.length;

  // `192.0.2.0/24` is a range, and `192.0.2.1/192.0.2.2` or `a.example/b.example` a pair.
  const [next = ''] = /^[\w.-]*\w/.exec(word.slice(end + 1, end + 256)) ?? [];
  const isPair = addressOf(next) ?? isPlainDomain(next);
  const isRange = last?.type === 'ipv4' && /^\d\d?$/.test(next);
  const isHost = last?.type === 'ipv4' || last?.type === 'domain' || last?.alternative === 'domain';
  if (!isHost || isPair || isRange) return undefined;
  const [host] = /[\p{L}\p{N}][^:]*(?::\d+)?$/u.exec(text.slice(-260)) ?? [];
  return host === undefined ? undefined : end - host.length;
}

function isPlainDomain(name: string): boolean {
  const found = readDottedName(name, { isDefanged: false, isInPath: false });
  return found?.type === 'domain' && !found.alternative;
}
