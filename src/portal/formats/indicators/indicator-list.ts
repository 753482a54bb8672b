import { findOccurrences } from '#shared/indicators/extract.ts';
import type { FoundIndicator } from '#shared/indicators/names.ts';
import { onlyPart, type Format, type Part, type Problem } from '../format.ts';
import type { Document } from '../reading/document.ts';
import type { Line } from '../reading/lines.ts';
import { draftsOfRows, rowsInParts, type Row, type Rows } from './listed-rows.ts';
import { isDefanged, listedRange, listedValue, settleAmbiguous } from './listed-value.ts';
import { isComment, isPlainText, linesOf } from './plain-text.ts';
import { indicatorOf, markingIn, readTitle } from './raw-report.ts';
import { SPEAKS_OF_INDICATORS } from './write-up-evidence.ts';

/** A list dash, or the address that a hosts file sends a blocked name to. */
const LEAD_IN = /^(?:[-*•]+\s*|(?:0\.0\.0\.0|127\.0\.0\.1)\s+)/;
const LONGEST_HEADING = { lines: 3, characters: 120 };
const SHARE_OF_VALUES = 0.6;
const SHARE_OF_PROSE = 0.01;
/** Enough to tell prose from a list, so that a long text is not read twice. */
const SAMPLED_LINES = 500;

interface Item {
  line: Line;
  written: string;
  comment: string | undefined;
  found: FoundIndicator | undefined;
}

interface Heading {
  /** The number of the first line under it. */
  start: number;
  about: Rows['about'];
  saysIndicators: boolean;
}

/** One value a line, perhaps under a short heading and among comments. */
export const indicatorList: Format = {
  name: 'indicator list',
  read(document) {
    const heading = headingOf(document);
    return heading && draftsOfRows(rowsIn(onlyPart(document.text), heading));
  },
  inParts(head) {
    const heading = headingOf(head);
    if (!heading) return undefined;
    return rowsInParts(rowsIn(onlyPart(head.text), heading), () => (part) => rowsIn(part, heading));
  },
};

/** What stands above the values, which may be nothing at all. Undefined if this is no list. */
function headingOf(document: Document): Heading | undefined {
  if (!isPlainText(document)) return undefined;
  const lines = linesOf(document.text);
  const content = lines.filter((line) => !isComment(line));
  const start = content.slice(0, LONGEST_HEADING.lines + 1).findIndex((line) => itemOf(line).found);
  const heading = content.slice(0, start).map(({ text }) => text);
  if (start < 0 || !heading.every(isHeading)) return undefined;
  if (!isList(content.slice(start, start + SAMPLED_LINES).map(itemOf))) return undefined;

  const remarks = [...heading, ...lines.filter(isComment).map(({ text }) => text)].join('\n');
  return {
    start: content[start]?.number ?? 1,
    about: { fileName: document.name, ...readTitle(titleIn(heading)), tlp: markingIn(remarks) },
    saysIndicators: SPEAKS_OF_INDICATORS.test(remarks),
  };
}

function rowsIn({ text, firstLine }: Part, { start, about, saysIndicators }: Heading): Rows {
  const items = linesOf(text, firstLine)
    .filter((line) => line.number >= start && !isComment(line))
    .map(itemOf);
  return { rows: rowsOf(items, saysIndicators), skipped: items.flatMap(problemOf), about };
}

function itemOf(line: Line): Item {
  const [value = '', comment] = line.text.replace(LEAD_IN, '').split(/\s#\s*/, 2);
  const written = value.trim().replace(/^"(.*)"$/, '$1');
  return { line, written, comment, found: listedValue(written) };
}

function isHeading(text: string): boolean {
  return text.length <= LONGEST_HEADING.characters && findOccurrences(text).length === 0;
}

/** A few bad lines are skipped, but lines with indicators among other words make a write-up. */
function isList(items: Item[]): boolean {
  const values = items.flatMap(({ found }) => found ?? []);
  if (values.every(({ type }) => type === 'filename')) return false;
  const prose = items.filter(
    ({ found, written }) => !found && / /.test(written) && !isHeading(written),
  );
  return (
    values.length > items.length * SHARE_OF_VALUES && prose.length <= items.length * SHARE_OF_PROSE
  );
}

/** A word or two is a column's header. */
function titleIn([first = '']: string[]): string {
  return /\s\S+\s/.test(first) ? first.replace(/:$/, '') : '';
}

function rowsOf(items: Item[], isHeadedSo: boolean): Row[] {
  const settle = settleAmbiguous(items.flatMap(({ found }) => found ?? []));
  return items.flatMap(({ line, written, comment, found }) => {
    if (!found) return [];
    const indicators = [listedRange(written, comment) ?? indicatorOf(settle(found), comment)];
    const isDeclared = isHeadedSo || isDefanged(written);
    return [{ line: line.number, indicators, isDeclared, original: written }];
  });
}

function problemOf({ line, found, written }: Item): Problem[] {
  const isSectionHeading = written.endsWith(':');
  if (found || isSectionHeading) return [];
  return [{ record: `line ${line.number}`, reason: 'It is not an indicator' }];
}
