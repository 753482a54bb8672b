import { findOccurrences, type Occurrence } from '#shared/indicators/extract.ts';
import { linesOf } from './plain-text.ts';

export type Section = 'indicators' | 'references' | 'other';

export interface WriteUpLine {
  text: string;
  occurrences: Occurrence[];
  section: Section;
  isHeading: boolean;
  /** A row of a table, or a value with at most a label before it and a remark after. */
  isItem: boolean;
  /** What an item says besides its values. */
  remark: string;
}

const LIST_MARK = /^(?:[-*•]+|\d{1,3}[.)](?=\s))\s*/;
const MARKUP_ONLY = /^(?:[-=*_`~|:.+\s]+|\[\w+[=,].*\]|```\w*)$/;
const REFERENCES = /\b(?:references?|sources?|further reading|see also|links)\b/i;
const INDICATORS = /\b(?:indicators?|iocs?|urls?|domains?|c2|c&c|infrastructure)\b/i;
const LONGEST_LABEL = 80;

/** Reads each line with the section that it is in. The title opens no section. */
export function readLines(text: string): WriteUpLine[] {
  let section: Section = 'other';
  const lines = linesOf(text).filter((line) => !MARKUP_ONLY.test(line.text));
  return lines.map(({ text: line }, index) => {
    const occurrences = findOccurrences(line);
    const isHeading = occurrences.length === 0 && looksLikeHeading(line);
    if (isHeading && (index > 0 || line.endsWith(':'))) section = sectionUnder(line, section);
    const remark = remarkIn(line, occurrences);
    const isItem = line.startsWith('|') || (occurrences.length > 0 && remark !== undefined);
    return { text: line, occurrences, section, isHeading, isItem, remark: remark ?? '' };
  });
}

export function withoutMarkup(heading: string): string {
  return heading.replace(/^[#=]+\s*/, '').replaceAll('**', '');
}

function looksLikeHeading(line: string): boolean {
  if (line.length > LONGEST_LABEL || LIST_MARK.test(withoutMarkup(line))) return false;
  return /^(?:#+|=+) |:\**$/.test(line) || /^[\p{L}&\d]+(?: [\p{L}&\d]+){0,2}$/u.test(line);
}

/** "Hashes" under "Indicators" is still about indicators, but any heading ends the references. */
function sectionUnder(heading: string, current: Section): Section {
  if (INDICATORS.test(heading)) return 'indicators';
  if (REFERENCES.test(heading)) return 'references';
  return current === 'indicators' ? current : 'other';
}

function remarkIn(line: string, occurrences: Occurrence[]): string | undefined {
  if (occurrences.length === 0) return undefined;
  if (line.startsWith('|')) {
    const cells = line.split('|').map((cell) => cell.replaceAll('`', '').trim());
    return cells.filter((cell) => cell && cell !== 'N/A' && !isValue(cell)).join('; ');
  }
  const words = line.replace(LIST_MARK, '').split(/\s+/);
  const first = words.findIndex(isValue);
  const label = words.slice(0, first).join(' ');
  const after = words
    .slice(first)
    .filter((word) => !isValue(word))
    .join(' ');
  const isLabel = label === '' || (label.endsWith(':') && label.length <= LONGEST_LABEL);
  if (first < 0 || !isLabel || !/^(?:$|[-–—#(])/.test(after)) return undefined;
  return [label.slice(0, -1), after.replace(/^[-–—#]+\s*/, '')].filter(Boolean).join('; ');
}

/** One word, and not a call such as `connect('192.0.2.1')` in a manual. */
function isValue(text: string): boolean {
  return !/ |\w\(['"]/.test(text) && findOccurrences(text).length > 0;
}
