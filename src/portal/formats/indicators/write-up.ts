import type { Indicator } from '#shared/api/indicators.ts';
import { pageOfUrl } from '#shared/indicators/urls.ts';
import { MEGABYTE } from '#shared/limits.ts';
import { gather, type Part } from '../exchange/contents.ts';
import { publisherNamed } from '../exchange/sources.ts';
import type { Format } from '../format.ts';
import { readDate } from '../reading/dates.ts';
import { isPlainText } from './plain-text.ts';
import { INDICATOR_FILES, indicatorOf, markingIn, rawReport, readTitle } from './raw-report.ts';
import { isAboutIndicators, isIndicator } from './write-up-evidence.ts';
import { readLines, withoutMarkup, type WriteUpLine } from './write-up-lines.ts';

/** How each publisher signs the opening of its notes. A link to its blog only cites it. */
const SIGNATURES = {
  ESET: /is available on WeLiveSecurity/,
  'Unit 42': /^\d{4}-\d\d-\d\d\b[^]*\b(?:x|twitter)\.com\/Unit42_Intel\//,
};
const OPENING_LINES = 15;
/** A write-up is written by a person. Anything longer is a log or a dump, and is not scanned. */
const LONGEST_WRITE_UP = 4 * MEGABYTE;

export const writeUp: Format = {
  name: 'indicator write-up',
  read(document) {
    if (!isPlainText(document) || document.text.length > LONGEST_WRITE_UP) return undefined;
    const lines = readLines(document.text);
    const defangs = lines.some(({ occurrences }) => occurrences.some((each) => each.isDefanged));
    if (!isAboutIndicators(lines, defangs)) return undefined;

    const opening = lines.slice(0, OPENING_LINES).map(({ text }) => text);
    const titleLine = titleLineOf(lines);
    const { title, date = statedDate(opening) } = readTitle(withoutMarkup(titleLine?.text ?? ''));
    const body = lines.filter((line) => line !== titleLine);
    const original = { text: document.text.replace(/\r\n?/g, '\n').trim() };
    const about = { fileName: document.name, title, date, tlp: markingIn(document.text), original };
    const found = gather(lines.map((line) => partOf(line, defangs)));
    const parts = [{ ...found, indicators: withoutShortForms(found.indicators) }, proseOf(body)];

    const signed = Object.entries(SIGNATURES).find(([, mark]) => mark.test(opening.join('\n')));
    const source = signed ? publisherNamed(signed[0]) : INDICATOR_FILES;
    return { source, entries: [rawReport(about, parts)], signals: [], skipped: [], notes: [] };
  },
};

function partOf(line: WriteUpLine, defangs: boolean): Part {
  const kept = line.occurrences.filter((each) => isIndicator(each, line, defangs));
  const others = line.occurrences.filter((each) => !kept.includes(each));
  return {
    indicators: kept.map(({ indicator }) => indicatorOf(indicator, line.remark)),
    references: others
      .map(({ indicator }) => indicator.value)
      .filter((url) => /^https?:/.test(url)),
  };
}

/** The text without its lists of values and links, or the headings that this leaves empty. */
function proseOf(lines: WriteUpLine[]): Part {
  const prose = lines.filter(isProse);
  const kept = prose.filter(
    ({ isHeading }, at) => !isHeading || prose[at + 1]?.isHeading === false,
  );
  const text = kept.map((line) => (line.isHeading ? `\n${withoutMarkup(line.text)}` : line.text));
  return text.length > 0 ? { paragraphs: [text.join('\n').trim()] } : {};
}

function isProse({ text, isItem, isHeading, section }: WriteUpLine): boolean {
  // A link on a line of its own may end the sentence above it.
  if (isItem) return section === 'other' && /^https?:\S+$/.test(text);
  return isHeading || section !== 'references';
}

/** Prose often gives, without its scheme, a URL that is also listed in full. */
function withoutShortForms(indicators: Indicator[]): Indicator[] {
  const full = indicators.filter(({ value }) => value.includes('://'));
  const pages = new Set(full.map(({ value }) => pageOfUrl(value)));
  return indicators.filter(
    ({ type, value }) => type !== 'url' || value.includes('://') || !pages.has(pageOfUrl(value)),
  );
}

function titleLineOf(lines: WriteUpLine[]): WriteUpLine | undefined {
  const first = lines.find(({ text }) => !/^\W*TLP\b/i.test(text));
  const isTitle = first && !first.isItem && !(first.isHeading && first.text.endsWith(':'));
  return isTitle ? first : undefined;
}

function statedDate(opening: string[]): string | undefined {
  const written = opening.map((line) => /^\W*(?:date|published)\W*:\W*(.+)/i.exec(line)?.[1]);
  return written.flatMap((text) => (text && readDate(text)) || [])[0];
}
